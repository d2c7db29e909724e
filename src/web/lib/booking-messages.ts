/** The messages that only the page for booking can meet. */
export const bookingMessages = {
  problems: {
    'slot-taken': 'Diese Zeit ist leider nicht mehr frei. Bitte wähle eine andere.',
    'no-call-due': 'Gerade ist kein weiterer 1:1-Call für dich offen. Vielleicht hast du ihn schon gebucht.',
    'change-too-late': 'Diesen Termin kannst du nicht mehr selbst ändern. Schreib uns bitte über den Support.',
    'booking-interrupted': 'Gerade lassen sich keine Termine buchen. Bitte versuch es später noch einmal.',
  },
  fields: {},
};
