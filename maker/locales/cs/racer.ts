import type { racer as english } from '../en/racer.js';
import type { Translation } from '../message.js';

/** Czech. Model-written. */
export const racer: Translation<typeof english> = {
  racerCode: 'Kód na tabuli',
  racerJoin: 'Připojit se',
  racerConnecting: 'Připojování…',
  racerJoined: 'Jsi ve hře, {name}!',
  racerWait: 'Počkej na učitele.',
  racerTeam: 'Tým {number}',
  racerListen: 'Poslouchej učitele.',
  racerAnswered: 'Tvoje odpověď dorazila.',
  racerOver: 'Závod skončil.',
  racerTally: 'Správně: {won} z {played}',
  racerRight: 'Správně',
  racerWrong: 'Špatně',
  racerOffline: 'Jsi offline. Obnovuje se připojení…',
  racerReplaced: 'Teď hraješ na jiné kartě nebo na jiném zařízení.',
  racerPlayHere: 'Hrát tady',
  racerRemoved: 'Učitel tě ze závodu odebral.',
  racerAsk: 'Jsem {name}: požádat učitele, ať mě pustí zpět',
  racerAsking: 'Počkej, až tě učitel pustí…',
  racerNoRoom: 'Žádný závod tento kód nemá. Zkontroluj ho a zkus to znovu.',
  racerLocked: 'Tento závod už nové hráče nepřijímá.',
  racerNameTaken: 'Toto jméno je obsazené. Pokud to nejsi ty, přidej písmeno z příjmení.',
  racerBadToken: 'Zadej znovu své jméno a pokračuj.',
  racerRefused: 'Vstup nebyl povolen. Zeptej se učitele.',
  racerFull: 'Závod je plný. Řekni to učiteli.',
  racerTooFast: 'Příliš mnoho pokusů. Chvíli počkej a zkus to znovu.',
  racerInvalid: 'To se nepovedlo. Zkontroluj zadaný text.',
  racerUnreachable: 'K závodu se nelze připojit. Zkontroluj připojení.',
};
