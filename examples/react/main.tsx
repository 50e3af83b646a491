// Before the first render: React sets a property only on an element that is already defined.
import 'hangman-elements/elements';
import 'hangman-elements/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { WithElement } from './WithElement';
import { WithEngine } from './WithEngine';

const root = document.getElementById('app');
if (!root) throw new Error('The page has no #app.');

createRoot(root).render(
  <StrictMode>
    <h1>Hangman in React</h1>
    <WithElement />
    <WithEngine />
  </StrictMode>,
);
