// The tips of a first game.
export default {
  en: {
    switch: "Show tips for beginners",
    understood: "Got it",
    "no-tips": "No more tips",
    placement:
      "Each citizen rolls you a die every round: red fights, white builds, yellow earns. Get a mix, and mind the wages.",
    character:
      "Most victory points (VP) wins. Your secret character, under Goals, tells one thing that will score at the end.",
    king: "Earn more victory points (VP) than the King. He rolls for each of his moves; the characters under Goals score for you both.",
    defence:
      "Events bring black dice. The dice that beat them are spent, and red ones count double. Keep the suggested dice, or pick others.",
    concede: "A reroll or a flip might save you. If not, give way: it costs up to 2 VP.",
    action:
      "Pick dice of one colour and see what lights up. Your own are free. An activity that earns deniers is a good start.",
    places:
      "A lit place shows what you would get; a dull one tells why not. Nothing is played until you confirm.",
    hiring:
      "An activity divides your total and acts that many times. You hire a tradesman only the first time.",
    buying:
      "Anyone’s dice are for sale, and nobody can refuse: 2, 4 or 6 deniers each, in a group of 1, 2 or 3.",
    influence:
      "Bad dice? Spend influence to reroll or flip your own. That does not use up your turn.",
    events:
      "Events strike every round until their banners are filled. The two who placed most cubes then win VP.",
    cathedral:
      "Get a cube on each of the cathedral’s three levels: each one that you lack costs 2 VP at the end.",
    cube: "You have a cube that can improve these dice: press its button to see the difference.",
    pass: "Your dice are gone. Buy someone else’s, or pass: that earns 2 deniers or more.",
    aim: "These cubes may go on an event of any colour. Each earns 1 influence.",
  },
  fr: {
    switch: "Afficher les conseils aux débutants",
    understood: "Compris",
    "no-tips": "Masquer les conseils",
    placement:
      "Chaque habitant vous donne un dé par manche : le rouge combat, le blanc bâtit, le jaune enrichit. Variez, et pensez aux salaires.",
    character:
      "Qui a le plus de points de victoire (PV) l’emporte. Votre personnage secret, dans Objectifs, indique un moyen d’en gagner à la fin.",
    king: "Gagnez plus de points de victoire (PV) que le Roi. Il tire ses coups aux dés ; les personnages, dans Objectifs, comptent pour vous deux.",
    defence:
      "Les événements amènent des dés noirs. Les dés qui les battent sont dépensés ; les rouges comptent double. Gardez ce choix ou changez-le.",
    concede: "Relancer ou retourner peut vous sauver. Sinon, cédez : cela coûte jusqu’à 2 PV.",
    action:
      "Touchez des dés d’une même couleur et voyez ce qui s’éclaire. Les vôtres sont gratuits. Une activité qui rapporte est un bon début.",
    places:
      "Un lieu éclairé montre votre gain ; un lieu éteint, si vous le touchez, dit ce qui manque. Rien n’est joué sans valider.",
    hiring:
      "Une activité divise votre total et agit autant de fois. Vous n’y embauchez que la première fois.",
    buying:
      "Tous les dés sont à vendre, sans refus possible : 2, 4 ou 6 deniers pièce, selon que le lot compte 1, 2 ou 3 dés.",
    influence:
      "De mauvais dés ? Dépensez de l’influence pour relancer ou retourner les vôtres, sans perdre votre tour.",
    events:
      "Les événements frappent à chaque manche, jusqu’à ce que leurs étendards soient couverts. Les deux plus gros contributeurs gagnent alors des PV.",
    cathedral:
      "Posez un cube à chacun des trois niveaux de la cathédrale : chaque niveau manquant coûte 2 PV à la fin.",
    cube: "Un de vos cubes peut améliorer ces dés : touchez son bouton pour voir la différence.",
    pass: "Vous n’avez plus de dés. Achetez ceux des autres, ou passez : cela rapporte au moins 2 deniers.",
    aim: "Ces cubes peuvent aller sur un événement de n’importe quelle couleur. Chacun rapporte 1 d’influence.",
  },
};
