import type { Messages } from '../message.js';

/** The maker's step in which a teacher hands a game out, and the worksheet. */
export const share = {
  shareHeading: 'Hand it out',
  shareNoWords: 'Add a word, and your link appears here.',
  // The title of a game that has none.
  shareUntitled: 'Guess the words',
  // {word} is the first of them.
  shareGarbled: {
    one: '{count} row has letters that could not be read: {word}. Correct it first.',
    other: '{count} rows have letters that could not be read, such as {word}. Correct them first.',
  },
  shareGarbledAnyway: 'Hand it out anyway',

  linkHeading: 'A link',
  linkNote: 'The link holds the whole game. After a change, send the new link.',
  linkLabel: 'Link to the game',
  linkCopy: 'Copy link',
  linkOpen: 'Open in a new tab',
  // Opens the phone's list of apps to send the link with.
  linkSend: 'Share…',
  linkLocal: 'The maker is running on this computer, so its links and QR codes open only here.',
  linkTooLong: 'This list is too long for a link or a QR code. The HTML file holds any list.',
  linkClassroom:
    'Google Classroom takes a link of up to {limit} characters, and this one has {length}. Attach a file there instead, or hand out fewer words.',
  linkClassroomFile: 'Download a file for Classroom',
  linkNoImages: 'A link cannot hold your own images. The HTML file and the SCORM zip keep them.',
  linkWithoutImages: 'Make a link without my images',
  linkLacksImages: 'This link leaves out your own images. The HTML file and the SCORM zip keep them.',
  shareCopied: 'Copied',
  // Shown where the browser refuses to copy; the text has been selected instead.
  shareSelected: 'Selected: copy it now',

  qrLabel: 'QR code of the link',
  qrShow: 'Show large',
  qrClose: 'Close',
  qrTooLong: 'This list is too long for a QR code. Send the link instead.',
  qrDense: 'This QR code may be too dense to scan from a projector. Send the link, or use fewer words or shorter hints.',

  classHeading: 'On the projector',
  classNote: 'Two to six teams take turns on your words.',
  classPlay: 'Play with the class',

  paperHeading: 'On paper',
  paperNote: 'Worksheets, word cards, and a test with its key.',
  paperKind: 'Kind of sheet',
  paperBlanks: 'Clues and boxes',
  paperCover: 'Look, cover, write, check',
  paperCards: 'Word cards',
  paperTest: 'Numbered test',
  paperPrint: 'Print worksheet',
  paperPrintKey: 'Print answer key',

  fileHeading: 'An offline file',
  fileNote: 'One page that plays from a disk or a USB stick, with no internet.',
  fileDownload: 'Download HTML file',
  fileFailed: 'The file could not be made. Check the connection, and try again.',
  fileFromDisk: 'The maker cannot make files while it is opened from a disk. Open it from a web site.',
  fileNeedsBrowser: 'If no game appears, open this file in a web browser, with JavaScript on.',

  lessonHeading: 'For Moodle and the like',
  lessonNote: 'A SCORM 1.2 package. It reports each pupil’s score, and remembers where they stopped.',
  lessonDownload: 'Download SCORM zip',
  lessonTooLong: {
    one: 'A pupil gets a score only after {count} word. Few will get that far, so choose fewer rounds.',
    other: 'A pupil gets a score only after {count} words. Few will get that far, so choose fewer rounds.',
  },

  embedHeading: 'On your own page',
  embedNote: 'Paste this where your site takes HTML.',
  embedNeedsFile: 'Upload the HTML file beside that page.',
  embedLabel: 'Embed code',
  embedCopy: 'Copy embed code',

  // From here on, pupils read the text on paper.
  worksheetName: 'Name',
  worksheetDate: 'Date',
  worksheetTask: 'Find each word. Write one letter in each box.',
  // Under a QR code.
  worksheetScan: 'Scan to play',
  // Above the words that a pupil can choose from.
  worksheetBank: 'Word bank',
  // Headings of columns.
  worksheetLook: 'Look, then cover',
  worksheetWrite: 'Write',
  worksheetCheck: 'Check',
  // On a test.
  worksheetTestTask: 'Write each word on its line.',
  worksheetScore: 'Score',
  worksheetKey: 'Answer key',
  worksheetFirstOnly: {
    one: 'The worksheet holds the first {count} word.',
    other: 'The worksheet holds the first {count} words.',
  },
  // A tick box for the teacher.
  worksheetWithBank: 'List the words to choose from',
} as const satisfies Messages;
