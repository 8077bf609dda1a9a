// The rules in full, the bonus cards and the solo game.
export default {
  en: {
    rules: "The rules in full",
    "table.players": "Players",
    "table.rounds": "Rounds",
    "table.citizens": "Citizens to place",
    "table.characters": "Characters each",
    setup: "Setting up",
    "setup.1":
      "You begin with *5 deniers, 4 influence* and no VP. You may come to own 12 citizens; deniers and cubes are unlimited. A grey, neutral family has 8 citizens and its own district.",
    "setup.2":
      "Nine activities are drawn face down, one for each colour at each of the levels I, II and III. The red event deck gets one card for each round, out of eight. The white and yellow decks have four cards each. Marauding opens the queue of events, and stays there.",
    "setup.3":
      "The Palace, the Bishopric and City Hall have six spaces each. Take turns putting a citizen on any empty one, going round the table and back again (1, 2, 3, 3, 2, 1…). Neutral citizens take the spaces left over. With two players they come first instead, on the very first and the very last space of each building.",
    "setup.4":
      "You cannot see your rivals’ characters or VP totals, nor the cards to come. All the rest is public. At all times, *VP stop at 0 and influence at 20*.",
    round: "A round",
    "round.1":
      "*New activities.* The three cards of level I are revealed in round 1, those of level II in round 2, those of level III in round 3.",
    "round.2":
      "*Income.* Collect 10 deniers. Pay wages: 2 a citizen in the Palace, 1 in the Bishopric. If you cannot, hand over all you have and lose 2 VP.",
    "round.3":
      "*Dice.* Every citizen standing in a building, grey ones included, rolls a die into its family’s district: red from the Palace, white from the Bishopric, yellow from City Hall. Until the next round, citizens who come or go change nothing to those dice.",
    "round.4": "*Events* arrive and strike, and the black dice are faced.",
    "round.5":
      "*Actions.* Beginning with the start player, take one action each in turn, until all have passed or the last die is gone.",
    "round.6":
      "*Nightfall.* Collect the deniers that you earned by passing, and take back your expelled citizens. Unused dice are lost. The next player becomes start player.",
    events: "Events",
    "events.1":
      "A red event joins the end of the queue, followed by the white or yellow one that it calls. Then *all* the events in the queue act, from left to right, the old ones too. The queue can grow to any length.",
    "events.2":
      "If an event asks more than you have, give what you can and lose 2 VP. That happens once for each such event.",
    black: "Black dice",
    "black.1":
      "The black dice that the events brought are rolled together. The start player faces the highest, the next player the highest that remains, and so on until none is left.",
    "black.2":
      "Give up dice *from your own district*, of any colours, that together equal or exceed it. *Red dice count double.* If your total covers more black dice as well, you may beat them at the same stroke. Each one beaten earns 1 influence.",
    "black.3":
      "You must beat the die if you can. If you cannot, you lose 2 VP, keep your dice, and that black die is removed. You may spend influence beforehand, but you may neither buy dice nor use an activity’s cube.",
    group: "A group of dice",
    "group.1":
      "Except for passing, an action spends *one to three dice of the same colour*. Take them from any districts, even from players who have passed, and take more than you need if you like.",
    "group.2":
      "Yours cost nothing. Each of the others costs *2 deniers in a group of one, 4 in a group of two, 6 in a group of three*. You pay its owner, who cannot refuse, or the bank for a neutral die. A group with one die of yours, one of a rival’s and one neutral therefore costs 12.",
    "group.3": "In an action, a red die counts only its face value.",
    activity: "Action: use an activity",
    "activity.1":
      "Choose a revealed card of the group’s colour. Divide the total by the card’s divisor and round down: you may use the card that many times, and must use it at least once. If a use has a cost, you must be able to pay it.",
    "activity.2":
      "You need a *tradesman* on the card, and never have more than one there. To hire one, pay the fee to the bank and put a citizen on the better free space. If both are taken, he stands on the picture and will score nothing. When a space is vacated, the others do not move up.",
    "activity.3":
      "That citizen comes from your supply, or from anywhere on the board: a building, another card, or the spot where he lies expelled.",
    "activity.4":
      "Where a card speaks of dice *left*, the group that you just spent is not counted. Cubes that the Archer, Chivalry or the Diplomat put on events may go on any colour of event, earn 1 influence each and can counter it; those that find no banner are lost. The Archer and the Diplomat may spread theirs over several events. The Diplomat is paid in full before his first cube.",
    delayed: "Activities that store cubes",
    "delayed.1":
      "Some cards do nothing at once: each use stores a cube of yours there. In a later action, in any round, spend it to improve your group. *One cube an action*, never more.",
    "delayed.2":
      "A group whose values were altered (Blacksmith, Priest, Apprenticeship, Confession) cannot place a citizen or build the cathedral. A die that is multiplied (Monk, Templar, Prior) is bought as a group of one, for 2 deniers, and cannot place a citizen.",
    cathedral: "Action: build the cathedral",
    "cathedral.1":
      "The cathedral has six numbered columns, three levels high. Each white die adds a cube of yours to the column of its value, as low as possible. The cube earns *1 VP*, with *1 influence* in columns 1 to 3 and *2 influence* in columns 4 to 6.",
    fight: "Action: fight an event",
    "fight.1":
      "Choose one event that shows your group’s colour. Divide the total by its divisor: cover at least one, and at most that many, of its free banners with your cubes. Each earns *1 influence*.",
    "fight.2":
      "When the last banner is covered, the event is *countered*. The player with the most cubes on it gains the first reward, and the runner-up the second; a player alone on it gains both. If several lead, they split both rewards and there is no runner-up. If several come second, they split the second. Shares are rounded down. Neutral cubes compete too, and their share goes to nobody.",
    "fight.3":
      "The leader keeps the card; in a tie, whichever leader was on it first. If that is the neutral family, it is discarded. Marauding is never won: its cubes are cleared, and it can be fought again from the next action.",
    place: "Action: place a citizen",
    "place.1":
      "Spend *a single die*. Its colour gives the building and its value the row. A citizen from your supply, or from anywhere on the board, enters at the left and pushes the others along until a gap is filled. In a full row the last one is *expelled*.",
    "place.2":
      "The Palace has a row of one space for each value. The Bishopric has two rows of three, for odd and for even values. City Hall has three rows of two: for 1 or 6, for 2 or 5, and for 3 or 4.",
    "place.3":
      "An expelled citizen lies by the building until the round ends, and can be hired or placed from there. His family is now *protected*: for the rest of the round, nobody may expel it from that building again.",
    farm: "Action: farm",
    "farm.1": "Spend a yellow group, and take half its total in deniers, rounded down.",
    pass: "Action: pass",
    "pass.1":
      "Your round is over, though your dice stay on sale. Set 2 deniers aside, and 1 more whenever your turn would come round again. They are out of everyone’s reach, yours too, until the round ends. A player left alone goes on playing turn after turn.",
    influence: "Influence",
    "influence.1":
      "Before you act, pass or face a black die, you may spend influence as often as you like. It works only on the dice *in your own district*, never on those that you mean to buy.",
    "influence.2":
      "For *1*, reroll a die. For *2*, recruit a citizen into your supply. For *4*, turn up to three dice of any colours to their opposite faces: a 1 becomes a 6, a 2 a 5, a 3 a 4, and the reverse.",
    end: "The final count",
    "end.1":
      "Gain 1 VP for each event still in the queue, Marauding too, on which you have a cube.",
    "end.2": "Gain the VP shown on your tradesmen’s spaces.",
    "end.3": "Lose 2 VP for each of the cathedral’s three levels on which you have no cube.",
    "end.4":
      "Reveal the characters. *Each one scores for every player*: 1, 3 or 6 VP, by the highest step reached.",
    "end.5": "The highest total wins.",
    bonus: "Bonus cards",
    "bonus.1":
      "A table may add the cards below. They are shuffled in with the cards of their kind, so a given game may not show them. The host turns them on in the lobby.",
    "bonus.2":
      "The second red event that Resistance brings is one of those left out of the deck, and calls its white or yellow event as usual. It does not shorten the game.",
    solo: "The King’s Challenge",
    "solo.1":
      "Alone, you play four rounds against the King, by the rules for two. He takes the place of the neutral family as well: where an event would move a neutral citizen or cube, it moves one of his. He has 24 citizens, no money and no influence, and pays for nothing. He gains VP and wins events as you do.",
    "solo.2":
      "The *best* die is always the highest; among equals, red comes before yellow, and yellow before white.",
    royalSetup: "Setting up against the King",
    "royalSetup.1":
      "Nobody is dealt a character. All six are shuffled into a pile that you can see.",
    "royalSetup.2":
      "The King rolls two dice of each colour, and puts a citizen in the building of each of his three best. Then you place two. Repeat, with a fresh roll, until he has placed 12 and you 6.",
    royalRound: "The King’s rounds",
    "royalRound.1":
      "You start the first round, he the second, and so on. Heresy, Civil War and Drought spare him, and neither Interrupted Work nor Resistance removes a cube of his. You face the black dice in turn: he gives up his best die and removes the highest black one, whatever they show. When you buy his dice, you pay the bank.",
    "royalRound.2":
      "On his turn he rolls two dice to choose an action from the table below, and spends his best dice on it. Having too few does not weaken the action; having none means that he has passed. When he wants a die of yours and you have none, he uses his own and pays you nothing.",
    "king.roll": "Roll",
    "king.action": "The King…",
    "king.dice": "Dice spent",
    "king.2": "gains 3 VP. One of the dice is your best, and you get 6 deniers for it.",
    "king.3": "gains 2 VP. One of the dice is your best, and you get 4 deniers for it.",
    "king.4":
      "places a citizen in the building of his best die: in the highest row that expels you, failing that in a row with a gap, failing that in the first row allowed.",
    "king.5": "covers all the free banners of the last event in the queue, which is countered.",
    "king.6":
      "puts a tradesman on the most valuable free space, among the revealed cards where he has none.",
    "king.7":
      "adds two cubes to the cathedral, as low as possible, for 1 VP each. If it is full, he gains 2 VP.",
    "king.8":
      "scores the top character now, for both of you, and removes it. If the pile is empty, he gains 1 VP.",
    "king.perBanner": "1 a banner",
    royalCards: "Cards that change",
    "royalCards.1":
      "The Tax Collector takes 2 deniers for each of the King’s citizens in City Hall. The Tithe makes up to three of his yellow dice free. The Traveling Builders earn him 1 VP with each cube. The Banquet does not look at his district. He is your rival for the Procession and the Joust.",
    royalEnd: "Your rank",
    "royalEnd.1":
      "You both make the final count, with the characters that remain in the pile. The King never scores Thibaut II or Hugues de Payns. Your VP less his give your rank.",
    "ranks.margin": "Margin",
    "ranks.title": "Rank",
  },
  fr: {
    rules: "Les règles complètes",
    "table.players": "Joueurs",
    "table.rounds": "Manches",
    "table.citizens": "Habitants à placer",
    "table.characters": "Personnages chacun",
    setup: "Mise en place",
    "setup.1":
      "Vous commencez avec *5 deniers, 4 points d’influence* et aucun PV. Vous pourrez posséder jusqu’à 12 habitants ; deniers et cubes sont illimités. Une famille neutre, en gris, a 8 habitants et son propre quartier.",
    "setup.2":
      "Neuf activités sont tirées face cachée, une par couleur pour chacun des niveaux I, II et III. La pioche des événements rouges reçoit une carte par manche, parmi huit. Les pioches blanche et jaune en ont quatre chacune. Le Maraudage ouvre la file des événements, et y reste.",
    "setup.3":
      "Le Palais, l’Évêché et l’Hôtel de Ville ont six cases chacun. À tour de rôle, posez un habitant sur une case vide, en faisant l’aller et le retour (1, 2, 3, 3, 2, 1…). Des habitants neutres prennent les cases restantes. À deux joueurs, ils s’installent au contraire en premier, sur la toute première et la toute dernière case de chaque bâtiment.",
    "setup.4":
      "Vous ne voyez ni les personnages de vos rivaux, ni leur total de PV, ni les cartes à venir. Tout le reste est public. À tout moment, *les PV s’arrêtent à 0 et l’influence à 20*.",
    round: "Une manche",
    "round.1":
      "*Nouvelles activités.* Les trois cartes de niveau I sont révélées à la manche 1, celles de niveau II à la manche 2, celles de niveau III à la manche 3.",
    "round.2":
      "*Revenus.* Touchez 10 deniers. Payez les salaires : 2 par habitant au Palais, 1 à l’Évêché. Si vous ne pouvez pas, donnez tout ce que vous avez et perdez 2 PV.",
    "round.3":
      "*Dés.* Chaque habitant debout dans un bâtiment, gris compris, lance un dé dans le quartier de sa famille : rouge au Palais, blanc à l’Évêché, jaune à l’Hôtel de Ville. Jusqu’à la manche suivante, les arrivées et départs d’habitants ne changent rien à ces dés.",
    "round.4": "*Les événements* arrivent et frappent, puis on affronte les dés noirs.",
    "round.5":
      "*Actions.* En commençant par le premier joueur, chacun fait une action à son tour, jusqu’à ce que tous aient passé ou qu’il ne reste aucun dé.",
    "round.6":
      "*Fin de manche.* Ramassez les deniers gagnés en passant, et reprenez vos habitants expulsés. Les dés inutilisés sont perdus. Le joueur suivant devient premier joueur.",
    events: "Les événements",
    "events.1":
      "Un événement rouge rejoint le bout de la file, suivi du blanc ou du jaune qu’il appelle. Puis *tous* les événements de la file agissent, de gauche à droite, même les anciens. La file peut s’allonger sans limite.",
    "events.2":
      "Si un événement exige plus que vous n’avez, donnez ce que vous pouvez et perdez 2 PV. Cela vaut une fois par événement concerné.",
    black: "Les dés noirs",
    "black.1":
      "Les dés noirs amenés par les événements sont lancés ensemble. Le premier joueur affronte le plus fort, le suivant le plus fort de ceux qui restent, et ainsi de suite jusqu’au dernier.",
    "black.2":
      "Sacrifiez des dés *de votre quartier*, de n’importe quelles couleurs, dont le total l’égale ou le dépasse. *Les dés rouges comptent double.* Si votre total couvre aussi d’autres dés noirs, vous pouvez les battre du même coup. Chaque dé battu rapporte 1 influence.",
    "black.3":
      "Vous devez battre le dé si vous le pouvez. Sinon, vous perdez 2 PV, gardez vos dés, et ce dé noir est retiré. Vous pouvez d’abord dépenser de l’influence, mais ni acheter de dés, ni utiliser un cube d’activité.",
    group: "Le lot de dés",
    "group.1":
      "Sauf pour passer, une action dépense *un à trois dés de la même couleur*. Prenez-les dans n’importe quels quartiers, même chez ceux qui ont passé, et au-delà du nécessaire si cela vous arrange.",
    "group.2":
      "Les vôtres ne coûtent rien. Chacun des autres coûte *2 deniers dans un lot d’un dé, 4 dans un lot de deux, 6 dans un lot de trois*. Vous payez son propriétaire, qui ne peut refuser, ou la banque pour un dé neutre. Un lot formé d’un dé à vous, d’un dé rival et d’un dé neutre coûte donc 12.",
    "group.3": "Dans une action, un dé rouge ne compte que pour sa valeur.",
    activity: "Action : exercer une activité",
    "activity.1":
      "Choisissez une carte révélée de la couleur du lot. Divisez le total par son diviseur, en arrondissant à l’inférieur : vous pouvez utiliser la carte autant de fois, et devez le faire au moins une fois. Si une utilisation a un coût, il faut pouvoir le payer.",
    "activity.2":
      "Il vous faut un *homme de métier* sur la carte, et jamais plus d’un. Pour l’embaucher, payez le prix à la banque et posez un habitant sur la meilleure case libre. Si les deux sont prises, il va sur l’illustration et ne marquera rien. Quand une case se libère, les autres n’avancent pas.",
    "activity.3":
      "Cet habitant vient de votre réserve, ou de n’importe où sur le plateau : d’un bâtiment, d’une autre carte, ou de l’endroit où il gît expulsé.",
    "activity.4":
      "Quand une carte parle de dés *restants*, le lot que vous venez de jouer ne compte pas. Les cubes que l’Archer, la Chevalerie ou le Diplomate posent sur les événements vont sur n’importe quelle couleur, rapportent 1 influence chacun et peuvent contrer ; ceux qui ne trouvent pas d’étendard sont perdus. L’Archer et le Diplomate peuvent répartir les leurs sur plusieurs événements. Le Diplomate se paie en entier avant son premier cube.",
    delayed: "Les activités à cubes",
    "delayed.1":
      "Certaines cartes n’agissent pas tout de suite : chaque utilisation y stocke un de vos cubes. Lors d’une action ultérieure, à n’importe quelle manche, dépensez-le pour améliorer votre lot. *Un cube par action*, jamais plus.",
    "delayed.2":
      "Un lot dont les valeurs ont été modifiées (Forgeron, Prêtre, Apprentissage, Confession) ne peut ni placer un habitant ni bâtir la cathédrale. Un dé multiplié (Moine, Templier, Prieur) s’achète comme un lot d’un dé, pour 2 deniers, et ne peut pas placer d’habitant.",
    cathedral: "Action : bâtir la cathédrale",
    "cathedral.1":
      "La cathédrale a six colonnes numérotées, hautes de trois niveaux. Chaque dé blanc ajoute un de vos cubes à la colonne de sa valeur, le plus bas possible. Ce cube rapporte *1 PV*, avec *1 influence* dans les colonnes 1 à 3 et *2 influence* dans les colonnes 4 à 6.",
    fight: "Action : combattre un événement",
    "fight.1":
      "Choisissez un événement qui montre la couleur de votre lot. Divisez le total par son diviseur : couvrez de vos cubes au moins un de ses étendards libres, et au plus ce nombre. Chaque cube rapporte *1 influence*.",
    "fight.2":
      "Quand le dernier étendard est couvert, l’événement est *contré*. Le joueur qui y a le plus de cubes gagne la première récompense, le suivant la seconde ; un joueur seul gagne les deux. Si plusieurs sont en tête, ils se partagent les deux récompenses et il n’y a pas de second. Si plusieurs sont seconds, ils se partagent la seconde. Les parts sont arrondies à l’inférieur. Les cubes neutres concourent aussi, et leur part ne va à personne.",
    "fight.3":
      "Le joueur en tête garde la carte ; à égalité, celui d’entre eux qui s’y est engagé le premier. Si c’est la famille neutre, elle est défaussée. Le Maraudage ne se gagne jamais : on en retire les cubes, et on peut le combattre de nouveau dès l’action suivante.",
    place: "Action : placer un habitant",
    "place.1":
      "Dépensez *un seul dé*. Sa couleur désigne le bâtiment, sa valeur la rangée. Un habitant de votre réserve, ou de n’importe où sur le plateau, entre par la gauche et pousse les autres jusqu’à combler un vide. Si la rangée est pleine, le dernier est *expulsé*.",
    "place.2":
      "Le Palais a une rangée d’une case par valeur. L’Évêché a deux rangées de trois, pour les valeurs impaires et paires. L’Hôtel de Ville a trois rangées de deux : pour 1 ou 6, pour 2 ou 5, et pour 3 ou 4.",
    "place.3":
      "Un habitant expulsé reste couché près du bâtiment jusqu’à la fin de la manche, et peut être embauché ou placé depuis là. Sa famille est alors *protégée* : jusqu’à la fin de la manche, personne ne peut plus l’expulser de ce bâtiment.",
    farm: "Action : cultiver",
    "farm.1":
      "Dépensez un lot jaune, et prenez la moitié de son total en deniers, arrondie à l’inférieur.",
    pass: "Action : passer",
    "pass.1":
      "Votre manche est finie, mais vos dés restent en vente. Mettez 2 deniers de côté, puis 1 de plus chaque fois que votre tour reviendrait. Ils sont hors d’atteinte de tous, vous compris, jusqu’à la fin de la manche. Un joueur resté seul enchaîne les tours.",
    influence: "L’influence",
    "influence.1":
      "Avant d’agir, de passer ou d’affronter un dé noir, vous pouvez dépenser de l’influence autant de fois que vous voulez. Elle n’agit que sur les dés *de votre quartier*, jamais sur ceux que vous comptez acheter.",
    "influence.2":
      "Pour *1*, relancez un dé. Pour *2*, recrutez un habitant dans votre réserve. Pour *4*, retournez jusqu’à trois dés, de n’importe quelles couleurs, sur leur face opposée : un 1 devient un 6, un 2 un 5, un 3 un 4, et inversement.",
    end: "Le décompte final",
    "end.1":
      "Gagnez 1 PV par événement encore dans la file, Maraudage compris, où vous avez un cube.",
    "end.2": "Gagnez les PV inscrits sur les cases de vos hommes de métier.",
    "end.3":
      "Perdez 2 PV pour chacun des trois niveaux de la cathédrale où vous n’avez aucun cube.",
    "end.4":
      "Révélez les personnages. *Chacun rapporte à tous les joueurs* : 1, 3 ou 6 PV, selon le plus haut palier atteint.",
    "end.5": "Le plus haut total l’emporte.",
    bonus: "Cartes bonus",
    "bonus.1":
      "Une table peut ajouter les cartes ci-dessous. On les mélange aux cartes de leur sorte : ils ne sortent donc pas à chaque partie. L’hôte les active avant de commencer.",
    "bonus.2":
      "Le second événement rouge qu’amène la Résistance vient de ceux écartés de la pioche, et appelle comme d’habitude son événement blanc ou jaune. Il ne raccourcit pas la partie.",
    solo: "Le Défi du Roi",
    "solo.1":
      "En solo, vous jouez quatre manches contre le Roi, selon les règles à deux. Il remplace aussi la famille neutre : quand un événement ferait intervenir un habitant ou un cube neutre, c’est l’un des siens. Il a 24 habitants, ni argent ni influence, et ne paie rien. Il gagne des PV et remporte des événements comme vous.",
    "solo.2":
      "Le *meilleur* dé est toujours le plus fort ; à valeur égale, le rouge passe avant le jaune, et le jaune avant le blanc.",
    royalSetup: "La mise en place contre le Roi",
    "royalSetup.1": "Personne ne reçoit de personnage. Les six sont mélangés en une pile visible.",
    "royalSetup.2":
      "Le Roi lance deux dés de chaque couleur, et pose un habitant dans le bâtiment de chacun des trois meilleurs. Puis vous en posez deux. On recommence, avec un nouveau lancer, jusqu’à ce qu’il en ait posé 12 et vous 6.",
    royalRound: "Les manches du Roi",
    "royalRound.1":
      "Vous commencez la première manche, lui la deuxième, et ainsi de suite. L’Hérésie, la Guerre civile et la Sécheresse l’épargnent, et ni la Perturbation des travaux ni la Résistance ne retirent ses cubes. Vous affrontez les dés noirs à tour de rôle : il sacrifie son meilleur dé et retire le plus fort dé noir, quelles que soient leurs valeurs. Quand vous achetez ses dés, vous payez la banque.",
    "royalRound.2":
      "À son tour, il lance deux dés pour choisir une action dans le tableau ci-dessous, et y dépense ses meilleurs dés. S’il en a trop peu, l’action a lieu quand même en entier ; s’il n’en a aucun, il a passé. Quand il veut un de vos dés et que vous n’en avez pas, il prend l’un des siens et ne vous paie rien.",
    "king.roll": "Jet",
    "king.action": "Le Roi…",
    "king.dice": "Dés dépensés",
    "king.2": "gagne 3 PV. L’un des dés est votre meilleur, et vous touchez 6 deniers.",
    "king.3": "gagne 2 PV. L’un des dés est votre meilleur, et vous touchez 4 deniers.",
    "king.4":
      "place un habitant dans le bâtiment de son meilleur dé : dans la plus haute rangée qui vous expulse, sinon dans une rangée avec un vide, sinon dans la première permise.",
    "king.5": "couvre tous les étendards libres du dernier événement de la file, qui est contré.",
    "king.6":
      "pose un homme de métier sur la case libre la plus précieuse, parmi les cartes révélées où il n’en a pas.",
    "king.7":
      "ajoute deux cubes à la cathédrale, le plus bas possible, pour 1 PV chacun. Si elle est pleine, il gagne 2 PV.",
    "king.8":
      "décompte tout de suite le personnage du dessus, pour vous deux, et le retire. Si la pile est vide, il gagne 1 PV.",
    "king.perBanner": "1 par étendard",
    royalCards: "Les cartes qui changent",
    "royalCards.1":
      "Le Percepteur prend 2 deniers par habitant du Roi à l’Hôtel de Ville. La Dîme rend gratuits jusqu’à trois de ses dés jaunes. Les Bâtisseurs itinérants lui rapportent 1 PV à chaque cube. Le Banquet ignore son quartier. Il est votre rival pour la Procession et les Joutes.",
    royalEnd: "Votre rang",
    "royalEnd.1":
      "Vous faites tous deux le décompte final, avec les personnages qui restent dans la pile. Le Roi ne marque jamais Thibaut II ni Hugues de Payns. Vos PV moins les siens donnent votre rang.",
    "ranks.margin": "Écart",
    "ranks.title": "Rang",
  },
};
