// The few words of the replay that a room needs before the rest is loaded.

export default {
  en: {
    fairDice: "Are the dice fair?",
    checkDice: "Check the dice",
    lookBack: "Look back",
    replay: "Replay",
    unreachable: "The replay could not be loaded. Check your connection and reload the page.",
  },
  fr: {
    fairDice: "Les dés sont-ils truqués ?",
    checkDice: "Vérifier les dés",
    lookBack: "Revoir les coups joués",
    replay: "Revoir la partie",
    unreachable: "Impossible de charger la relecture. Vérifiez la connexion et rechargez la page.",
  },
};
