import type { scan as english } from '../en/scan.js';
import type { Translation } from '../message.js';

/** Swedish. Model-written. */
export const scan: Translation<typeof english> = {
  scanStart: 'Skanna inlämningar',
  scanStop: 'Sluta skanna',
  scanHelp: 'Håll upp varje elevs QR-kod framför kameran. Ingen bild sparas eller skickas.',
  scanAdded: 'Tillagd: {name}',
  scanRepeated: 'Finns redan: {name}',
  scanElsewhere: 'Sparad, men för en annan uppgift: {name}',
  scanNotKept: 'Inte sparad: {name}. Ta bort koden och visa den igen.',
  scanNotHandIn: 'Den här QR-koden är ingen inlämning.',
  scanNoCamera: 'Ingen kamera hittades. Anslut en, eller klistra in inlämningarna.',
  scanDenied: 'Kameran är blockerad. Tillåt den i webbläsarens inställningar för den här webbplatsen och försök igen.',
  scanInsecure: 'Kameran fungerar bara på en https-adress. Klistra in inlämningarna i stället.',
  scanCameraFailed: 'Kameran svarar inte. Stäng andra appar som använder den och försök igen.',
  scanNotLoaded: 'Skannern kunde inte läsas in. Kontrollera anslutningen och ladda om sidan.',
};
