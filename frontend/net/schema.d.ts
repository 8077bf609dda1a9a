// Written from /openapi.json by `make types`. Run that again: never edit this.

/** The command is stored. Its patch came before. */
export type Ack = {
  type: "ack";
  id: string;
  seq: number;
};

/** A group is used. Where its total is divided, `times` is at most `group.total // divisor`. */
export type Acted = {
  type: "acted";
  /** The seat that acts. */
  owner: number;
  /** The `type` of the move. */
  action: "activate" | "build" | "farm" | "fight" | "place";
  /** As in a draft: `activity:ID`, `event:ID`, `building:NAME`, `cathedral` or `farm`. */
  target: string;
  /** The dice, how they count and what they cost. */
  group: Group;
  /** The activity or the event's card, or null for another action. */
  card: string | null;
  /** What the group's total is divided by, or null where it is not. */
  divisor: number | null;
  /** How many activations, cubes, citizens or deniers the group is used for. */
  times: number;
};

/** Use an activity, hiring a tradesman from `origin` if the seat has none there. */
export type Activate = {
  type: "activate";
  /** A face-up card's id. */
  activity: string;
  /** The ids of one to three dice, from any districts. Those of others are bought. */
  dice: number[];
  /** The delayed activity whose cube is spent on these dice. */
  cube?: string | null;
  /** How often to activate. Without it, as often as allowed. */
  times?: number | null;
  /** Where the tradesman comes from. Left out if the seat already has one there. */
  origin?: FromActivity | FromBuilding | FromExpelled | FromRecruiting | FromSupply;
  /** The building that the Miller counts. Without it, the best one. */
  choice?: string | null;
};

/** A face-up activity: the tradesmen on its spaces and its picture, and each cube's owner. */
export type Activity = {
  /** The owners on the spaces worth `first` and `second`, or null. */
  spaces: (number | null)[];
  /** The owners of the tradesmen who found no space. */
  picture: number[];
  /** The owner of each cube that a delayed card stores. */
  cubes: number[];
};

/** An activity's numbers. */
export type ActivityCard = {
  /** That of the groups which activate it. */
  colour: "red" | "white" | "yellow";
  /** The round in which it turns face up. */
  level: number;
  /** The tradesman's fee, in deniers. */
  hire: number;
  /** The VP of its space 0 at the end. */
  first: number;
  /** The VP of its space 1 at the end. */
  second: number;
  /** The total that one activation takes. */
  divisor: number;
  /** It stores cubes, each of which changes a later group. */
  delayed: boolean;
  /** Its group may be of any colour, or of several. */
  any_colours: boolean;
  /** It is in the game only with the `bonus` option. */
  bonus: boolean;
  /** The fields known to be as printed. The others are reconstructed. */
  confirmed: string[];
  /** The amounts in its effect, which follow the published rules. */
  effect: Amounts;
  /** The table option that brings it into a game, or null for the base game. */
  module: string | null;
};

/** The host seats a computer opponent. */
export type AddBot = {
  type: "add_bot";
  /** `random`, `easy`, `normal`, `hard` or `master`. */
  level: string;
};

/** Lets someone who waits, or was dropped, play from the next round on. */
export type AdmitMember = {
  type: "admit";
  /** Their public id. */
  player: string;
};

/** The rooms in which the seat that was handed in is now the caller's. */
export type Adopted = {
  rooms: string[];
};

/** The answer to a draft. With a target and no dice, `dice` and `cube` are a suggestion. */
export type Advice = {
  dice: number[];
  cube: string | null;
  /** In the action phase, how the dice count and what they cost, even if that is too much. */
  group: Group | null;
  /** Why the dice make no group that the seat can use. */
  refusal: Refusal | null;
  /** The delayed activities whose cube could change these dice. */
  cubes: string[];
  /** By target, for all of this phase. Empty unless it is the seat's turn. */
  offers: { [key in string]: Offer };
  /** With a suggestion, up to three ways: the suggested one, then ever stronger ones. */
  ways: Way[];
  /** Which of `buy` (a die), `reroll`, `flip` and `recruit` the seat is able to do now. */
  means: ("buy" | "flip" | "recruit" | "reroll")[];
  /** When its dice cannot beat the black die, which of `reroll` and `flip` could change that. */
  rescues: ("buy" | "flip" | "recruit" | "reroll")[];
};

export type AdviceAnswer = {
  type: "advice";
  id: string;
  seq: number;
  advice: Advice;
};

/** Asks what a draft could become. */
export type AdviceMessage = {
  type: "advice";
  id: string;
  draft: Draft;
};

export type Advised = {
  seq: number;
  advice: Advice;
};

/** Put the waiting cubes of one Archer, Chivalry or Diplomat activation on an event. */
export type Aim = {
  type: "aim";
  /** The `id` of an event in the queue. */
  event: string;
};

/** The numbers in a card's effect. A card has only those that its text names. */
export type Amounts = {
  /** What one activation costs, in the resource that the card takes. */
  cost?: number;
  /** Those gained from an activity, or lost to an event. */
  deniers?: number;
  /** That gained from an activity, or lost to an event. */
  influence?: number;
  /** Those gained. */
  vp?: number;
  /** How many of what the card counts bring the gain once. */
  per?: number;
  /** The lowest roll that hits. */
  roll?: number;
  /** What a cube adds to a die, or to a total. */
  pips?: number;
  /** The value that a cube gives each die. */
  face?: number;
  /** How many dice a cube makes of one. */
  multiple?: number;
  /** Those that an event brings each round. */
  black_dice?: number;
  /** How many events to its left an event reaches. */
  neighbours?: number;
};

/** What each route answers. */
export type Answers = {
  "GET /api/cards/built-in": CheckedCards;
  "POST /api/cards/check": CheckedCards;
  "GET /api/cards/default": CheckedCards;
  "GET /api/cards/form": Form;
  "GET /api/cards/mine": OwnCards;
  "POST /api/cards/mine": OwnCards;
  "POST /api/cards/mine/link": OwnCards;
  "GET /api/cards/shared/{link}": CheckedCards;
  "POST /api/devices": PlayerCreated;
  "POST /api/invitations": Done;
  "GET /api/leaderboard": Leaderboard;
  "POST /api/leagues": LeagueCreated;
  "GET /api/leagues/{league}": LeagueView;
  "POST /api/leagues/{league}/commands": LeagueView;
  "POST /api/leagues/{league}/members": LeagueView;
  "GET /api/leagues/{league}/standings.csv": unknown;
  "POST /api/leagues/{league}/start": LeagueView;
  "GET /api/lessons": Course;
  "POST /api/lessons/finished": Course;
  "POST /api/lessons/{lesson}/advice": Advice;
  "POST /api/lessons/{lesson}/play": Passage;
  "DELETE /api/me": Done;
  "GET /api/me": Me;
  "PATCH /api/me": Me;
  "GET /api/me/avoided": AvoidedPlayers;
  "DELETE /api/me/avoided/{player}": Done;
  "PUT /api/me/avoided/{player}": Done;
  "POST /api/me/codes": ShortCode;
  "GET /api/me/data": MyData;
  "GET /api/me/devices": MyDevices;
  "DELETE /api/me/devices/{device}": Done;
  "GET /api/me/games": MyGames;
  "GET /api/me/leagues": MyLeagues;
  "DELETE /api/me/push": DeviceSubscription;
  "GET /api/me/push": DeviceSubscription;
  "PUT /api/me/push": DeviceSubscription;
  "GET /api/me/rating": MyRating;
  "GET /api/me/record": MyRecord;
  "POST /api/me/recovery": RecoveryCode;
  "POST /api/me/seats": Adopted;
  "GET /api/me/tables": MyTables;
  "DELETE /api/me/tables/{room}": Done;
  "POST /api/overview": Overview;
  "POST /api/players": PlayerCreated;
  "GET /api/players/{player}": PublicPlayer;
  "GET /api/push-key": PushKey;
  "POST /api/qr": QrCode;
  "POST /api/records/check": Replay;
  "POST /api/reviews": ReviewProgress | Reviewed;
  "GET /api/reviews/{review}": ReviewProgress | Reviewed;
  "POST /api/reviews/{review}/advice": Advice;
  "POST /api/reviews/{review}/attempts": Attempt;
  "POST /api/reviews/{review}/games": RoomCreated;
  "POST /api/rooms": RoomCreated;
  "GET /api/rooms/{room}": Viewed;
  "POST /api/rooms/{room}/advice": Advised;
  "POST /api/rooms/{room}/claims": ClaimOpened;
  "POST /api/rooms/{room}/commands": Stored;
  "GET /api/rooms/{room}/hint": Hint;
  "GET /api/rooms/{room}/legal": LegalMoves;
  "GET /api/rooms/{room}/log": Lines;
  "GET /api/rooms/{room}/luck": LuckSoFar;
  "GET /api/rooms/{room}/people": OthersAtTable;
  "GET /api/rooms/{room}/placement": SuggestedPlacement;
  "GET /api/rooms/{room}/ratings": TableRatings;
  "GET /api/rooms/{room}/record": Record;
  "GET /api/rooms/{room}/replay": Replay;
  "POST /api/rooms/{room}/reports": Done;
  "GET /api/rooms/{room}/review": ReviewProgress | Reviewed;
  "POST /api/rooms/{room}/seats": SeatTaken;
  "GET /api/rooms/{room}/standings": StandingsNow;
  "POST /api/rooms/{room}/wait": WaitedFor;
  "GET /api/server": ServerFacts;
  "GET /api/tables": OpenTables;
  "POST /api/tables/find": RoomCreated;
};

/** Another move in place of one that was made. */
export type Attempt = {
  verdict: "best" | "blunder" | "forced" | "good" | "mistake";
  /** In VP, against the review's `best`. */
  loss: number;
  /** In VP, over the move that was made. Below 0 if it is worse. */
  gain: number;
};

/** Whether anyone is looking at the page. A client that never says so is taken to be. */
export type Attention = {
  type: "attention";
  visible: boolean;
  /** The seconds since it was last touched. */
  idle: number;
};

export type AvoidedPlayer = {
  player: string;
  name: string;
  /** Whoever is blocked is muted too. */
  how: "blocked" | "muted";
};

export type AvoidedPlayers = {
  avoided: AvoidedPlayer[];
};

/** The time banks. That of the seat whose turn it is has been running down since `since`. */
export type BanksView = {
  /** Each seat's seconds. */
  left: number[];
  /** In seconds since 1970. */
  since: number;
};

/** The `frames` are shown, and the guide says the text whose key is `say`. */
export type Beat = {
  frames: Frame[];
  say: string;
  /** For the text's placeholders. */
  figures: { [key in string]: number };
  point: string[];
  progress: number;
  task: Task | null;
};

export type BestSolo = {
  room: string;
  score: number;
  margin: number;
};

/** The round's black dice. */
export type BlackDiceRolled = {
  type: "black_dice_rolled";
  /** Each 1 to 6, highest first. */
  values: number[];
};

/** The votes so far to let a bot play an absent seat. */
export type BotVoteView = {
  /** The absent seat. */
  seat: number;
  /** The seats that have voted. */
  voters: number[];
};

/** Put a cube on the cathedral for each white die. */
export type Build = {
  type: "build";
  /** The ids of one to three dice, from any districts. Those of others are bought. */
  dice: number[];
  /** The delayed activity whose cube is spent on these dice. */
  cube?: string | null;
};

/** Who stands in each of the six spaces, who lies expelled, and who is protected this round. */
export type Building = {
  /** The owner on each space, or null, row by row from the top left. */
  spaces: (number | null)[];
  /** The owner of each citizen who lies here. */
  expelled: number[];
  /** The owners who cannot be expelled from here again this round. */
  protected: number[];
};

/** A cube goes on the cathedral. */
export type Built = {
  type: "built";
  /** The cube's side. */
  owner: number;
  /** 1 to 6, as the die that builds there. */
  column: number;
  /** 1 to 3, from the ground up. */
  level: number;
};

/** What an owner may correct on one card. */
export type CardFields = {
  /** The fields that are reconstructed, unless the card lists them as `confirmed`. */
  confirmable: string[];
  /** Those that the published rules give: an effect's amounts, and an event's copies. */
  published: string[];
};

/** The numbers of every card, by id. A game keeps the set that it began with. */
export type CardSet = {
  /** Every activity, in play or not. */
  activities: { [key in string]: ActivityCard };
  /** Every event card, once however many copies it has. */
  events: { [key in string]: EventCard };
  /** What its author calls it. Empty for the built-in set. */
  name: string;
  /** The edition of the built-in cards that it is, or that its author corrected. */
  edition: number;
  /** Every character, in play or not. */
  characters: { [key in string]: CharacterCard };
  /** The VP for reaching each of a character's three thresholds. */
  character_vp: number[];
};

export type CardSetChanges = {
  corrections?: Correction[];
  name?: string | null;
  /** A file's text, or "" for the built-in set, which replaces yours before the corrections. */
  file?: string | null;
};

/** Deniers, influence or VP really gained (or, below 0, lost) from or to the bank. */
export type Changed = {
  type: "changed";
  /** The side that gains or loses. */
  owner: number;
  /** What is gained or lost. */
  resource: "deniers" | "influence" | "vp";
  /** Below 0 for a loss. What a limit cut off is not counted. */
  amount: number;
  /**
   * A card's or a character's id, or one of: income, wages, hire, farm, cathedral, fight,
   * defence, shortfall, pass, reroll, recruit, flip, king.
   */
  cause: string;
};

/** A character's numbers. */
export type CharacterCard = {
  /** The three counts that earn the set's `character_vp`. */
  thresholds: number[];
  /** The thresholds with two players or alone. Empty if they are the same. */
  two_players: number[];
  /** The fields known to be as printed. The others are reconstructed. */
  confirmed: string[];
  /** The table option that brings it into a game, or null for the base game. */
  module: string | null;
};

/** In the solo game, the top character of the pile is scored and removed. */
export type CharacterScored = {
  type: "character_scored";
  /** The character's id. */
  character: string;
};

/** Says something to the table. A spectator gives a name. */
export type Chat = {
  type: "chat";
  /** Plain text, of up to 500 characters. */
  text: string;
  /** What a spectator is called. A player's line carries the seat's name. */
  name?: string | null;
};

/** Something said at the table. A spectator has no seat and no colour. */
export type ChatLine = {
  seq: number;
  at: number;
  seat: number | null;
  name: string;
  colour: "blue" | "green" | "orange" | "purple" | null;
  text: string;
  /**
   * The speaker's number, which stays when seats shift and is never given again. Null for a
   * spectator, and in lines stored by earlier releases.
   */
  member: number | null;
};

/** A card set, how it differs from the built-in one, and its file. */
export type CheckedCards = {
  cards: CardSet;
  differences: Difference[];
  text: string;
};

/** Takes a colour that is free, or a bot's. */
export type ChooseColour = {
  type: "choose_colour";
  /** A bot that has it gets the sender's colour in exchange. */
  colour: "blue" | "green" | "orange" | "purple";
};

/** `token` is a spectator's until the claim is granted. `claim` is null once it is. */
export type ClaimOpened = {
  token: string;
  claim: number | null;
};

/** A request for a seat. At `settles_at` it is granted if confirmed, and otherwise lapses. */
export type ClaimView = {
  /** What `confirm_claim` and `refuse_claim` name it by. */
  id: number;
  /** The seat that is claimed. */
  seat: number | null;
  /** The seat that vouches for it, or null. */
  confirmed_by: number | null;
  /** In seconds since 1970. */
  settles_at: number;
};

export type ClientMessage =
  | AdviceMessage
  | Attention
  | CommandMessage
  | Hello
  | Ping
  | Show;

/** Why a request is refused. Later releases may add codes. */
export type Code =
  | "already_started"
  | "bad_card_set"
  | "bad_name"
  | "bad_option"
  | "bad_record"
  | "bad_subscription"
  | "bad_text"
  | "banned"
  | "bot_is_playing"
  | "cannot_undo"
  | "chat_full"
  | "chat_muted"
  | "claim_pending"
  | "colour_taken"
  | "id_reused"
  | "illegal"
  | "internal"
  | "kept_apart"
  | "league_full"
  | "league_over"
  | "malformed"
  | "method_not_allowed"
  | "no_hints"
  | "no_spectators"
  | "no_such_claim"
  | "no_such_seat"
  | "nobody_to_confirm"
  | "not_absent"
  | "not_finished"
  | "not_found"
  | "not_host"
  | "not_organiser"
  | "not_playing"
  | "not_your_turn"
  | "rate_limited"
  | "room_full"
  | "stale"
  | "too_few_players"
  | "too_large"
  | "unauthorized"
  | "unavailable";

export type Command =
  | Activate
  | AddBot
  | Aim
  | Build
  | Chat
  | ChooseColour
  | Concede
  | ConfirmClaim
  | Defend
  | Farm
  | Fight
  | Flip
  | HandOver
  | Leave
  | NudgePlayer
  | Pass
  | Place
  | Recruit
  | RefuseClaim
  | Rematch
  | Remove
  | Rename
  | Reroll
  | Resign
  | SetCards
  | SetLearning
  | SetOptions
  | Settle
  | Start
  | StillHere
  | Subscribe
  | TakeBack
  | Undo
  | Unsubscribe
  | VoteAbandon
  | VoteBot
  | WithdrawClaim;

/** A command, answered by `ack` or `error`. */
export type CommandMessage = {
  type: "command";
  id: string;
  seq: number;
  command: Activate | AddBot | Aim | Build | Chat | ChooseColour | Concede | ConfirmClaim | Defend | Farm | Fight | Flip | HandOver | Leave | NudgePlayer | Pass | Place | Recruit | RefuseClaim | Rematch | Remove | Rename | Reroll | Resign | SetCards | SetLearning | SetOptions | Settle | Start | StillHere | Subscribe | TakeBack | Undo | Unsubscribe | VoteAbandon | VoteBot | WithdrawClaim;
  /** Its sender's place in `held`. By default, it is from the seat that is shown. */
  by?: number | null;
};

/** Lose 2 VP to a black die that the seat's dice cannot beat. */
export type Concede = {
  type: "concede";
};

/** A black die of this `value` could not be beaten. */
export type Conceded = {
  type: "conceded";
  /** The seat that concedes. */
  owner: number;
  /** That of the black die. */
  value: number;
};

/** Vouches for whoever claims a seat. */
export type ConfirmClaim = {
  type: "confirm_claim";
  /** The `id` of one of the view's `claims`. */
  claim: number;
};

/** Replaces the places of a game that has ended. Ratings stay as they are. */
export type CorrectResult = {
  type: "correct";
  /** The table's room. */
  room: string;
  /** By seat, from 1. Equal numbers are a tie. */
  places: number[];
};

/** What an owner read on a card. It confirms the number, changed or not. */
export type Correction = {
  /** The card's id, or `characters` for the VP that they all give. */
  card: string;
  /** The number's name, such as `divisor`. */
  field: string;
  /** Null goes back to the built-in number, unchecked. */
  value: (number | string)[] | number | string | null;
  /** What the set had when this was typed, if not the built-in number. */
  seen?: (number | string)[] | number | string | null;
};

/** An event's last banner is filled. */
export type Countered = {
  type: "countered";
  /** The `id` of the event in the queue. */
  event: string;
  /** Its card, a key of `cards.events`. */
  card: string;
  /** The side that keeps the card. Null for Marauding and for a discarded card. */
  taker: number | null;
};

/** The lessons and the puzzles, in order. */
export type Course = {
  lessons: LessonEntry[];
  puzzles: PuzzleEntry[];
  /** The ids of those that the caller has finished. Null for someone who is no player. */
  finished: string[] | null;
};

/** Resistance takes a cube off an event. */
export type CubeRemoved = {
  type: "cube_removed";
  /** The cube's side. */
  owner: number;
  /** The `id` of the event in the queue. */
  event: string;
  /** Its card, a key of `cards.events`. */
  card: string;
};

/** Cubes found no free banner. */
export type CubesLost = {
  type: "cubes_lost";
  /** The cubes' side. */
  owner: number;
  /** How many are lost. */
  cubes: number;
};

/** Cubes go on an event's banners. */
export type CubesPlaced = {
  type: "cubes_placed";
  /** The cubes' side. */
  owner: number;
  /** The `id` of the event in the queue. */
  event: string;
  /** Its card, a key of `cards.events`. */
  card: string;
  /** How many are placed. */
  cubes: number;
};

/** Cubes go on a delayed activity, for later. */
export type CubesStored = {
  type: "cubes_stored";
  /** The cubes' seat. */
  owner: number;
  /** The card's id. */
  activity: string;
  /** How many are added. */
  cubes: number;
};

/** Beat the highest black die, and the further ones whose values are in `black`. */
export type Defend = {
  type: "defend";
  /** The ids of any number of the seat's own dice. Red and purple ones count double. */
  dice: number[];
  /** The values of further black dice to beat, without the highest. */
  black?: number[];
};

/** Dice beat the `black` ones. */
export type Defended = {
  type: "defended";
  /** The side that defends. */
  owner: number;
  /** The dice that it spends. */
  dice: Die[];
  /** The values of the black dice that are beaten. */
  black: number[];
};

/** What a rival does in the best line without this move, and no longer does as well with it. */
export type Denial = {
  /** The rival's seat. */
  rival: number;
  /** What the rival would have done. */
  purpose: Purpose;
  /** The die that the rival would have used. Without one, the move takes the place itself. */
  die?: Die;
};

/** Both are null if the device has none, as after its push service has said that it is gone. */
export type DeviceSubscription = {
  endpoint: string | null;
  language: string | null;
};

/** A die in its owner's district. Its id lasts for the round. */
export type Die = {
  /** What moves name it by. */
  id: number;
  /** Whose district it lies in. */
  owner: number;
  /** That of the building which rolled it, or `purple` for the head of the family. */
  colour: "purple" | "red" | "white" | "yellow";
  /** 1 to 6. */
  value: number;
};

/** A number of a card that is not as in the set's edition of the built-in cards. */
export type Difference = {
  /** The card's id, or `characters` for the VP that they all give. */
  card: string;
  /** The number's name, such as `divisor`. */
  field: string;
  /** What the built-in set has. */
  built_in: (number | string)[] | number | string;
  /** What this set has. */
  value: (number | string)[] | number | string;
};

/** There is nothing more to say. */
export type Done = {
};

/**
 * What a player has pointed at so far. The fields after `target` adjust its offer alone. A
 * target is `activity:ID`, `event:ID`, `building:NAME`, `space:NAME:N`, `cathedral`, `farm`,
 * `black_dice`, `concede`, `pass`, `reroll`, `flip` or `recruit`.
 */
export type Draft = {
  dice?: number[];
  cube?: string | null;
  target?: string | null;
  times?: number | null;
  origin?: FromActivity | FromBuilding | FromExpelled | FromRecruiting | FromSupply | null;
  choice?: string | null;
  black?: number[] | null;
};

/** A half-made move, in the position after this many moves. */
export type DraftAtPosition = {
  position: number;
  draft: Draft;
};

/**
 * Takes someone out of the rounds to come, and resigns and unrates their running game. A
 * rated game against the organiser goes on instead.
 */
export type DropMember = {
  type: "drop";
  /** Their public id. */
  player: string;
};

/**
 * Ends a stuck game. It counts as a draw, until it is corrected. Refused for a rated game in
 * which the organiser plays.
 */
export type EndGame = {
  type: "end_game";
  /** The table's room. */
  room: string;
};

/** A citizen takes a space in a building, pushing others along. */
export type Entered = {
  type: "entered";
  /** The citizen's side. */
  owner: number;
  /** The building that is entered. */
  building: "bishopric" | "city_hall" | "palace";
  /** 0 to 5, row by row from the top left. */
  space: number;
  /** Where the citizen came from. */
  origin: FromActivity | FromBuilding | FromExpelled | FromRecruiting | FromSupply;
};

/** A refusal of the message with this `id`, or null if it had none that could be read. */
export type ErrorMessage = {
  type: "error";
  code: Code;
  message: string;
  reason?: string;
  details?: { [key in string]: unknown };
  id: string | null;
};

/** An event in the queue, with the owner of each cube on it, oldest first. */
export type Event = {
  /** The card's id, with a number if it has several copies: `brigands.2`. */
  id: string;
  /** A key of `cards.events`. */
  card: string;
  /** Their owners, oldest first. */
  cubes: number[];
};

/** An event joins the queue. */
export type EventArrived = {
  type: "event_arrived";
  /** The `id` of the event in the queue. */
  event: string;
  /** Its card, a key of `cards.events`. */
  card: string;
};

/** An event's numbers. */
export type EventCard = {
  /** The deck that holds it, or `board` for Marauding. */
  deck: "board" | "red" | "white" | "yellow";
  /** The colours that fight it. */
  dice: ("red" | "white" | "yellow")[];
  /** The total that one cube takes. */
  divisor: number;
  /** The cubes that counter it. */
  banners: number;
  /** The VP for the most cubes. */
  first: number;
  /** The VP for the second most. */
  second: number;
  /** For each copy of a red card, the deck that it calls. */
  calls: ("red" | "white" | "yellow")[];
  /** It is in the game only with the `bonus` option. */
  bonus: boolean;
  /** The fields known to be as printed. The others are reconstructed. */
  confirmed: string[];
  /** The amounts in its effect, which follow the published rules. */
  effect: Amounts;
  /** The table option that brings it into a game, or null for the base game. */
  module: string | null;
  /** How many of it the deck holds. */
  copies: number;
};

/** The die for a neutral citizen whom an event sends to a building. */
export type EventRolled = {
  type: "event_rolled";
  /** Where the citizen is sent. */
  building: "bishopric" | "city_hall" | "palace";
  /** 1 to 6. It names the row. */
  value: number;
};

/** An event acts, bringing `black_dice` if any. What else it does follows. */
export type EventStruck = {
  type: "event_struck";
  /** The `id` of the event in the queue. */
  event: string;
  /** Its card, a key of `cards.events`. */
  card: string;
  /** How many it brings. */
  black_dice: number;
};

/** A citizen falls off the end of a row. */
export type Expelled = {
  type: "expelled";
  /** The citizen's side. */
  owner: number;
  /** The building that the citizen now lies on. */
  building: "bishopric" | "city_hall" | "palace";
};

export type Fact =
  | Acted
  | BlackDiceRolled
  | Built
  | Changed
  | CharacterScored
  | Conceded
  | Countered
  | CubeRemoved
  | CubesLost
  | CubesPlaced
  | CubesStored
  | Defended
  | Entered
  | EventArrived
  | EventRolled
  | EventStruck
  | Expelled
  | FellShort
  | Flipped
  | GameAbandoned
  | GameBegan
  | GameEnded
  | Hired
  | KingActed
  | KingScouted
  | Paid
  | Passed
  | Recruited
  | Rerolled
  | Resigned
  | RoundBegan
  | RoundEnded
  | SeatClaimed
  | Shot
  | StandInBegan
  | StandInEnded
  | TimedOut
  | Unbuilt
  | Undone
  | VolleyBegan
  | WorkforceRolled;

/** Earn half the total of a yellow group. */
export type Farm = {
  type: "farm";
  /** The ids of one to three dice, from any districts. Those of others are bought. */
  dice: number[];
  /** The delayed activity whose cube is spent on these dice. */
  cube?: string | null;
};

/** A seat could not bear its `wages` or an event card in full. The loss of VP follows. */
export type FellShort = {
  type: "fell_short";
  /** The seat that fell short. */
  owner: number;
  /** `wages`, or the id of the event's card. */
  cause: string;
};

/** Put cubes on an event's banners. */
export type Fight = {
  type: "fight";
  /** The `id` of an event in the queue. */
  event: string;
  /** The ids of one to three dice, from any districts. Those of others are bought. */
  dice: number[];
  /** The delayed activity whose cube is spent on these dice. */
  cube?: string | null;
  /** How many cubes to place. Without it, as many as allowed. */
  times?: number | null;
};

export type FinishedLessons = {
  finished: string[];
};

/** Pay 4 influence to turn one to three of the seat's own dice over. */
export type Flip = {
  type: "flip";
  /** Their ids. Each then shows 7 minus its value. */
  dice: number[];
};

/** Dice are turned over, and now lie as given. */
export type Flipped = {
  type: "flipped";
  /** The seat that turns them. */
  owner: number;
  /** The dice as they now lie. */
  dice: Die[];
};

/** An edition, and what may be corrected in it. */
export type Form = {
  cards: CardSet;
  /** By card, and under `characters` for the VP that they all give. */
  fields: { [key in string]: CardFields };
};

/** The table after one move. */
export type Frame = {
  /** Who moved. Null when the table is laid anew, which also empties the log. */
  seat: number | null;
  facts: (Acted | BlackDiceRolled | Built | Changed | CharacterScored | Conceded | Countered | CubeRemoved | CubesLost | CubesPlaced | CubesStored | Defended | Entered | EventArrived | EventRolled | EventStruck | Expelled | FellShort | Flipped | GameBegan | GameEnded | Hired | KingActed | KingScouted | Paid | Passed | Recruited | Rerolled | RoundBegan | RoundEnded | Shot | Unbuilt | VolleyBegan | WorkforceRolled)[];
  view: GameView;
  standings: Standings;
};

/** A tradesman. */
export type FromActivity = {
  from: "activity";
  /** The card that he leaves. */
  activity: string;
};

/** A citizen who stands in a building. */
export type FromBuilding = {
  from: "building";
  /** Where he stands. */
  building: "bishopric" | "city_hall" | "palace";
  /** 0 to 5, row by row from the top left. */
  space: number;
};

/** A citizen who lies on a building. */
export type FromExpelled = {
  from: "expelled";
  /** Where he lies. */
  building: "bishopric" | "city_hall" | "palace";
};

/** With an empty supply: a citizen recruited on the spot, for the usual 2 influence. */
export type FromRecruiting = {
  from: "recruiting";
};

/** A citizen of the seat's supply. */
export type FromSupply = {
  from: "supply";
};

/** Everyone agreed to end the game here. */
export type GameAbandoned = {
  type: "game_abandoned";
};

/** The cards are dealt and the start player is drawn. */
export type GameBegan = {
  type: "game_began";
  /** The owner who places the first citizen. */
  start_player: number;
};

/** The final count. Its VP are told here alone, not as `changed` facts. */
export type GameEnded = {
  type: "game_ended";
  /** The scores, line by line, and the winners. */
  result: Result;
};

/** The game as one viewer sees it. Owner -1 is the neutral side, or in a solo game the King. */
export type GameView = {
  /** Whether the game goes on. */
  status: "finished" | "playing";
  /** The viewer's seat, or null for a spectator. */
  you: number | null;
  /** The seat that must decide now, or null once the game is over. */
  turn: number | null;
  /** The kind of decision that is awaited. */
  phase: "action" | "aim" | "defence" | "over" | "placement";
  /** 0 during the initial placement, then 1 up to `rounds`. */
  round: number;
  /** How many the game lasts. */
  rounds: number;
  /** A round is still to begin, with its wages and its events. */
  another_round: boolean;
  /** The owner who opens this round. */
  start_player: number;
  /** This is the King's Challenge. */
  solo: boolean;
  /** The bonus cards are in the game. */
  bonus: boolean;
  /** The expansion's modules that are in the game. */
  modules: ("head_of_family" | "ladies" | "open_character")[];
  /** Everyone's `vp` are shown. */
  open_scores: boolean;
  /** A side for each seat, clockwise. */
  players: SideView[];
  /** The side of owner -1. */
  neutral: SideView;
  /** What is printed on each building. */
  plans: { [key in "bishopric" | "city_hall" | "palace"]: Plan };
  /** Who is in each building. */
  buildings: { [key in "bishopric" | "city_hall" | "palace"]: Building };
  /** Those left in all districts. */
  dice: Die[];
  /** Those still to face, highest first. */
  black_dice: number[];
  /** The face-up ones. Each other colour and level lies face down. */
  activities: { [key in string]: Activity };
  /** The queue, from left to right. Marauding is first. */
  events: Event[];
  /** Every event drawn so far. */
  arrived: string[];
  /** For each column, its cubes' owners from the ground up. */
  cathedral: number[][];
  /** For each column, the `vp` and the `influence` that a cube there earns. */
  cathedral_rewards: { [key in string]: number }[];
  /** The cubes to aim, in the `aim` phase. */
  volley: Volley | null;
  /** How many cards each event deck still holds. */
  decks: { [key in "red" | "white" | "yellow"]: number };
  /** For each character, the counts that earn the `character_vp`. */
  thresholds: { [key in string]: number[] };
  /** The VP for reaching each of a character's three `thresholds`. */
  character_vp: number[];
  /** What `reroll`, `recruit` and `flip` cost. */
  influence_costs: { [key in string]: number };
  /** The characters that lie face up: the solo game's, top first, or the open character. */
  pile: string[];
  /** The numbers of every card. */
  cards: CardSet;
  /** Null until the end. */
  result: Result | null;
};

export type GameWish = {
  table_size: number;
  pace?: "live" | "slow";
};

/** One to three dice as they count for an action, after any delayed activity's cube. */
export type Group = {
  /** The dice as they lay in the districts. */
  dice: Die[];
  /** Null when the colours are mixed. `purple` for that die alone, until an action names one. */
  colour: "purple" | "red" | "white" | "yellow" | null;
  /** What they count as, which a cube may have changed. */
  values: number[];
  /** What the group is worth. */
  total: number;
  /** What each other district is paid. Empty if nothing is. */
  price: Payment[];
  /** The delayed activity whose cube is spent, or null. */
  cube: string | null;
  /** Its values were changed, so it neither builds nor places a citizen. */
  altered: boolean;
};

/** Lets a bot play one's seat. */
export type HandOver = {
  type: "hand_over";
};

/** For a hello with `others`: what its own token holds, then what each of those does. */
export type Held = {
  type: "held";
  holdings: Holding[];
};

export type HeldSeat = {
  room: string;
  token?: string | null;
};

export type HeldSeats = {
  seats: HeldSeat[];
};

/** The client's first message. A spectator sends no token. */
export type Hello = {
  type: "hello";
  token?: string | null;
  /** Whether a patch that gives this seat a decision should bring the first advice with it. */
  advice?: boolean;
  /** The `seq` of the last log line that the client has, so that earlier ones need not come. */
  log_from?: number | null;
  /** Whether, without `permessage-deflate`, messages may come as binary frames of raw deflate. */
  inflates?: boolean;
  /** The page's first report. Later ones are messages of their own, which get no answer. */
  attention?: Attention | null;
  /** Seats' tokens that the device holds besides. A dead one is reported, and not refused. */
  others?: string[] | null;
  /** The player's own seat is not played at this device. */
  only_others?: boolean;
  /** Which of the device's seats the view is of. By default, the first. */
  show?: number | null;
};

export type Hint = {
  seq: number;
  command: Activate | Aim | Build | Concede | Defend | Farm | Fight | Flip | Pass | Place | Recruit | Reroll | Settle;
  /** What the move gains, prepares and denies, as the search found it. */
  why: Why;
};

/** A tradesman takes one of an activity's spaces, or its picture. */
export type Hired = {
  type: "hired";
  /** The tradesman's side. */
  owner: number;
  /** The card's id. */
  activity: string;
  /** 0 or 1, or null for the picture. */
  space: number | null;
  /** What the space is worth at the end. */
  vp: number;
  /** Where the citizen came from. */
  origin: FromActivity | FromBuilding | FromExpelled | FromRecruiting | FromSupply;
};

/** Chooses whether each round waits for the organiser. */
export type HoldRounds = {
  type: "hold_rounds";
  /** False lets a round that waits open at once. */
  hold: boolean;
};

/** What one token holds here. A field with nothing to say is left out. */
export type Holding = {
  /** Its seat. */
  seat?: number;
  /** That seat is tied to a player. */
  has_player?: boolean;
  /** The `id` of its open claim. */
  claim?: number;
  /** Why it holds nothing any more. */
  ended?: "claim_lapsed" | "claim_refused" | "claimed" | "left" | "removed";
  /** The seat that a claim took from it, and that it can take back. */
  lost?: number;
};

export type Invitation = {
  room: string;
  /** Who sent it. */
  player: string;
  name: string;
};

/** One move of the record, beside the best that the search found from its player's view. */
export type JudgedMove = {
  seat: number;
  move: Activate | Aim | Build | Concede | Defend | Farm | Fight | Flip | Pass | Place | Recruit | Reroll | Settle;
  /** The move itself, if nothing better was found. */
  best: Activate | Aim | Build | Concede | Defend | Farm | Fight | Flip | Pass | Place | Recruit | Reroll | Settle;
  /** The VP that it is thought to have cost against `best`. */
  loss: number;
  /** The standard error of `loss`. */
  noise: number;
  /** `good` is a loss that the search cannot tell from none. */
  verdict: "best" | "blunder" | "forced" | "good" | "mistake";
  /** The reasons for `best`. Null for a forced move. */
  why: Why | null;
  /** Each seat's chance of winning after it, with the King's last in a solo game. */
  chances: number[];
  /** `chances` on average over the rolls and cards that followed it. Null if none did. */
  before_rolls: number[] | null;
};

/** The King rolls `values` for his action, and spends `dice`, the player's among them. */
export type KingActed = {
  type: "king_acted";
  /** The two rolls. Their sum chooses the action. */
  values: [number, number];
  /**
   * `glory` (2, 12), `renown` (3, 11), `citizen` (4, 10), `event` (5, 9), `tradesman` (6),
   * `cathedral` (7) or `character` (8).
   */
  action: "cathedral" | "character" | "citizen" | "event" | "glory" | "renown" | "tradesman";
  /** The dice that the action uses up. */
  dice: Die[];
};

/** The six dice that place the King's first citizens. */
export type KingScouted = {
  type: "king_scouted";
  /** Two of each colour, best first. They lie in no district. */
  dice: Die[];
};

/** One line of the leaderboard. */
export type Leader = {
  /** Their public id. */
  player: string;
  /** Plain text. */
  name: string;
  /** Their rating now. */
  rating: number;
  /** How many have counted. */
  rated_games: number;
};

export type Leaderboard = {
  leaders: Leader[];
};

/** `url` is the one link for everybody. */
export type LeagueCreated = {
  league: string;
  url: string;
};

/** Someone who has joined. */
export type LeagueMember = {
  /** Their public id. */
  player: string;
  /** Null once they have deleted themselves. */
  name: string | null;
  /** A latecomer is `waiting` until the organiser admits them. */
  status: "dropped" | "playing" | "waiting";
};

export type LeagueRequest = {
  command: AdmitMember | CorrectResult | DropMember | EndGame | HoldRounds | LeaveLeague | OpenRound | PassRole;
};

/** How a table ended. Each list is by seat. */
export type LeagueResult = {
  /** From 1, shared in a tie. */
  places: number[];
  /** The game's VP. */
  scores: number[];
  /** The league's points. */
  points: number[];
  /** The game had no final count. Unless corrected, it is a draw. */
  abandoned: boolean;
  /** The organiser chose these places. */
  corrected: boolean;
};

/** A round that has opened. */
export type LeagueRound = {
  /** The leader's comes first. */
  tables: LeagueTable[];
  /** The player who rests, for the points of a win. */
  bye: string | null;
};

/** One line of the standings. */
export type LeagueStanding = {
  /** Their public id. */
  player: string;
  /** From 1, shared by those who are level on everything. */
  rank: number;
  /** By place: from 6 for the first to 0 for the last. */
  points: number;
  /** The first tie-break: the mean points of the players they met. */
  opponents: number;
  /** The second: their VP over all games. */
  vp: number;
  /** Those that have ended. */
  games: number;
};

/** One of a player's leagues. */
export type LeagueSummary = {
  /** Its id. */
  league: string;
  /** Plain text. */
  name: string;
  /** It is `open` until round 1. */
  status: "finished" | "open" | "playing";
  /** How many have opened. */
  round: number;
  /** How many there will be. */
  planned_rounds: number;
  /** How many are in the standings. */
  players: number;
  /** The caller's, once a game has ended. */
  rank: number | null;
  /** The caller is. */
  is_organiser: boolean;
  /** A held round, or a latecomer, waits for the caller as its organiser. */
  needs_you: boolean;
};

/** One game of a round. */
export type LeagueTable = {
  /** Its room's id. */
  room: string;
  /** Players' ids, by seat. */
  players: string[];
  /** Null while it is played. */
  result: LeagueResult | null;
};

/** All that a league's page shows. */
export type LeagueView = {
  /** Its id. */
  league: string;
  /** The link to share. */
  url: string;
  /** Plain text. */
  name: string;
  /** It is `open` until round 1. */
  status: "finished" | "open" | "playing";
  /** A player's id. */
  organiser: string;
  /** They need not be a member. */
  organiser_name: string | null;
  /** How many rounds there will be. */
  planned_rounds: number;
  /** The largest table. */
  table_size: number;
  /** Those of every table. */
  options: Options;
  /** Each round waits until the organiser opens it. */
  hold_rounds: boolean;
  /** In the order in which they joined. */
  members: LeagueMember[];
  /** Those that have opened. */
  rounds: LeagueRound[];
  /** Best first. */
  standings: LeagueStanding[];
};

/** Gives up one's seat in the lobby. */
export type Leave = {
  type: "leave";
};

/** The sender leaves, and resigns a game of the league that is still running. */
export type LeaveLeague = {
  type: "leave";
  /** With false, a running game refuses the command with `already_started`. */
  resign?: boolean;
};

export type LegalMoves = {
  seq: number;
  commands: (Activate | Aim | Build | Concede | Defend | Farm | Fight | Flip | Pass | Place | Recruit | Reroll | Settle)[];
};

export type LessonEntry = {
  id: string;
  /** The card whose emblem stands for it. */
  picture: string;
};

export type LessonMoves = {
  /** The learner's, from the start, without those that were taken back. */
  moves?: (Activate | Aim | Build | Concede | Defend | Farm | Fight | Flip | Pass | Place | Recruit | Reroll | Settle)[];
};

export type LessonQuestion = {
  moves?: (Activate | Aim | Build | Concede | Defend | Farm | Fight | Flip | Pass | Place | Recruit | Reroll | Settle)[];
  draft?: Draft;
};

/** The same, against the best computer of one level in each game. */
export type LevelTally = {
  level: string;
  ahead: number;
  tied: number;
  behind: number;
};

export type Lines = {
  seq: number;
  log: LogLine[];
  chat: ChatLine[];
};

export type LogLine = {
  seq: number;
  seat: number | null;
  facts: Fact[];
};

/** A side's workforce dice, rerolls and Archer's shots. In all of them, higher is better. */
export type Luck = {
  owner: number;
  dice: number;
  /** How often each of 1 to 6 came up. */
  faces: number[];
  pips: number;
  expected: number;
  /** Of 100 sides who roll as many fair dice, about how many get fewer pips. */
  percentile: number;
};

/** For each seat, and for the King in a solo game. */
export type LuckSoFar = {
  luck: Luck[];
};

export type Me = {
  player: string;
  name: string;
};

/** Why a correction was left out. For the set's name, `card` is empty. */
export type Mistake = {
  card: string;
  field: string;
  message: string;
  reason: string;
  details: { [key in string]: number | string };
};

export type Move =
  | Activate
  | Aim
  | Build
  | Concede
  | Defend
  | Farm
  | Fight
  | Flip
  | Pass
  | Place
  | Recruit
  | Reroll
  | Settle;

/** A move in place of the one that was made after this many moves. */
export type MoveAtPosition = {
  position: number;
  move: Activate | Aim | Build | Concede | Defend | Farm | Fight | Flip | Pass | Place | Recruit | Reroll | Settle;
};

export type MyData = {
  player: string;
  name: string;
  games: PastGame[];
  /** What you said, by room. */
  chat: { [key in string]: ChatLine[] };
  /** Your rows of each of the database's tables, less the secrets. */
  stored: { [key in string]: { [key in string]: unknown }[] };
};

export type MyDevice = {
  device: string;
  /** Its browser and system, if it is a browser. */
  label: string | null;
  created_at: number;
  /** To the hour. */
  seen_at: number;
  /** It is the one that asks. */
  current: boolean;
};

export type MyDevices = {
  devices: MyDevice[];
  /** When the recovery code was made, if there is one. */
  recovery_made_at: number | null;
};

export type MyGames = {
  games: PastGame[];
  /** The next page's `before`, or null after the last. */
  next: string | null;
};

export type MyLeagues = {
  leagues: LeagueSummary[];
};

/** `curve` has the latest 500 games, oldest first. */
export type MyRating = {
  now: PlayerRating;
  curve: RatingChange[];
};

/** Abandoned games count for nothing here. */
export type MyRecord = {
  played: number;
  won: number;
  rivals: Rival[];
  levels: LevelTally[];
  king: BestSolo | null;
  /** The latest, oldest first. */
  scores: PastScore[];
};

export type MyTables = {
  tables: RoomSummary[];
  invitations: Invitation[];
  /** The server's time, against which to read a deadline. */
  now: number;
};

/** What a move leaves its player with: all that it brings, less all that it costs. */
export type Net = {
  /** After the dice, the tradesman's fee and the card's own cost are paid. */
  deniers?: number;
  /** After any recruit is paid. What the limit of 20 cuts off is not counted. */
  influence?: number;
  /** Won or lost at once. */
  vp?: number;
  /** Due at the end: the space that a tradesman takes, less the one that he leaves. */
  tradesman_vp?: number;
};

export type NewAvoidance = {
  how: "blocked" | "muted";
};

export type NewClaim = {
  seat: number;
  key?: string | null;
};

export type NewDevice = {
  code: string;
  key?: string | null;
  /** The seats and finished games of the caller's present player pass to the code's. */
  bring_games?: boolean;
};

export type NewInvitation = {
  player: string;
  room: string;
};

/** What the organiser chooses. */
export type NewLeague = {
  /** Plain text, of 1 to 60 characters. */
  name: string;
  /** From 1 to 20. */
  rounds: number;
  /** The largest table: 2, 3 or 4. */
  table_size: number;
  /** Those of every table. */
  options?: OptionChanges;
  /** Each round waits until the organiser opens it. */
  hold_rounds?: boolean;
  /** Random. With the same one, a retry gets the same league. */
  key?: string | null;
};

export type NewName = {
  name: string;
};

export type NewPlayer = {
  name: string;
  language?: "en" | "fr" | null;
  key?: string | null;
};

/** `name` takes `seat` in the position after this many moves, and bots of `level` the others. */
export type NewPractice = {
  position: number;
  seat: number;
  name: string;
  level?: string;
  key?: string | null;
};

export type NewReport = {
  member: number;
  text: string;
};

/** `seed` makes a fixed deal. `cards` is the text of a card set's file. */
export type NewRoom = {
  name: string;
  seed?: string | null;
  options?: OptionChanges;
  cards?: string | null;
  key?: string | null;
};

export type NewSeat = {
  name: string;
  key?: string | null;
  /** The seat is for someone else at the caller's device, and is not tied to their player. */
  guest?: boolean;
};

/** Without a `language`, the device keeps the one it had, or else takes the player's. */
export type NewSubscription = {
  subscription: Subscription;
  language?: "en" | "fr" | null;
};

/** What stands in for the game's part in the lobby, and for a spectator who is not admitted. */
export type NoGameView = {
  /** Where the room stands. */
  status: "finished" | "lobby" | "playing";
  /** The viewer's seat, or null for a spectator. */
  you: number | null;
  /** The numbers of every card. */
  cards: CardSet;
  /** Always null. */
  turn: null;
  /** Always 0. */
  round: number;
  /** Always null. */
  result: null;
};

/** Asks the awaited player whether they are still there. With no answer, they count as away. */
export type NudgePlayer = {
  type: "nudge";
};

/** The awaited player is asked whether they are still there, and has not answered. */
export type NudgeView = {
  /** The seat that is asked. */
  seat: number;
  /** The seat that asks. */
  by: number;
  /** With no answer by then, the seat counts as absent. */
  answer_by: number;
  /** Only a move answers it. */
  is_last: boolean;
};

/** One target: a move that is ready to send and what it would do, or why there is none. */
export type Offer = {
  move?: Activate | Aim | Build | Concede | Defend | Farm | Fight | Flip | Pass | Place | Recruit | Reroll | Settle;
  refusal?: Refusal;
  /** The move's own facts, up to any roll. What the game then does by itself is not shown. */
  facts?: (Acted | BlackDiceRolled | Built | Changed | CharacterScored | Conceded | Countered | CubeRemoved | CubesLost | CubesPlaced | CubesStored | Defended | Entered | EventArrived | EventRolled | EventStruck | Expelled | FellShort | Flipped | GameBegan | GameEnded | Hired | KingActed | KingScouted | Paid | Passed | Recruited | Rerolled | RoundBegan | RoundEnded | Shot | Unbuilt | VolleyBegan | WorkforceRolled)[];
  warnings?: ("expels_own" | "moves_citizen" | "net_loss" | "own_dice_left" | "yields_nothing")[];
  /** The highest `times` that this move could have. */
  most_times?: number;
  /** Where its citizen could come from. */
  origins?: (FromActivity | FromBuilding | FromExpelled | FromRecruiting | FromSupply)[];
  choices?: string[];
  /** The mover's own gains less costs. Left out when all are 0. */
  net?: Net;
  /**
   * What keeps the move from giving more: the mover's `purse`, the free `banners`, the limit on
   * `influence`, or a `rival_purse` that runs out.
   */
  limit?: "banners" | "influence" | "purse" | "rival_purse";
  /** The ids of dice that could all be put back, for an outcome that is no worse. */
  spare_dice?: number[];
};

/** Opens a round that was held. */
export type OpenRound = {
  type: "open_round";
  /** Its number, from 1. A round that is already open is left as it is. */
  round: number;
};

export type OpenTable = {
  room: string;
  status: "finished" | "lobby" | "playing";
  options: Options;
  players: SeatSummary[];
  free_seats: number;
  round: number;
  edited_cards: boolean;
  fixed_deal: boolean;
  /** The caller's seat, if they have one there. */
  you: number | null;
};

export type OpenTables = {
  tables: OpenTable[];
};

/** The view before the first move, without its `cards`, and the facts of the set-up. */
export type Opening = {
  view: { [key in string]: unknown };
  facts: { [key in string]: unknown }[];
};

/** Options to set. Those left out stay as they are. */
export type OptionChanges = {
  /** The bonus cards are in the game. */
  bonus?: boolean;
  /** The expansion's modules that are in the game. The solo game takes none. */
  modules?: ("head_of_family" | "ladies" | "open_character")[];
  /** Everyone's VP are in the view. */
  open_scores?: boolean;
  /** The King's Challenge, with one seat. */
  solo?: boolean;
  /** Moves can be taken back. */
  undo?: boolean;
  /** Hints are given. Null allows them only when one person sits at the table. */
  hints?: boolean | null;
  /** Seconds for each move, from 60 to 14 days, after which a bot makes it. Null for no limit. */
  move_time?: number | null;
  /** People without a seat can follow the game. */
  spectators?: boolean;
  /** People without a seat can chat. */
  spectator_chat?: boolean;
  /** Whether the game waits minutes or days for someone who gives no sign of life. */
  pace?: "live" | "slow";
  /** Each player's time for the whole game. Null for no limit. */
  time_bank?: TimeBank | null;
  /** The result counts for ratings. The view's `rating_obstacles` must be gone by the start. */
  rated?: boolean;
  /** The table shows in the public list. */
  listed?: boolean;
  /** From 2 to 4: the game starts by itself with this many seated. Null leaves it to the host. */
  table_size?: number | null;
};

/** What the host chose for this table. */
export type Options = {
  /** The bonus cards are in the game. */
  bonus: boolean;
  /** The expansion's modules that are in the game. */
  modules: ("head_of_family" | "ladies" | "open_character")[];
  /** Everyone's VP are in the view. */
  open_scores: boolean;
  /** The King's Challenge, with one seat. */
  solo: boolean;
  /** Moves can be taken back. */
  undo: boolean;
  /** Null allows them only when one person sits at the table. */
  hints: boolean | null;
  /** Seconds for each move, after which a bot makes it. */
  move_time: number | null;
  /** People without a seat can follow the game. */
  spectators: boolean;
  /** People without a seat can chat. */
  spectator_chat: boolean;
  /** Whether the game waits minutes or days for someone who gives no sign of life. */
  pace: "live" | "slow";
  /** With `move_time` as well, whichever runs out first counts. */
  time_bank: TimeBank | null;
  /** The result counts for ratings. */
  rated: boolean;
  /** The table shows in the public list. */
  listed: boolean;
  /** The game starts by itself with this many seated. With null, up to four can sit down. */
  table_size: number | null;
};

export type Origin =
  | FromActivity
  | FromBuilding
  | FromExpelled
  | FromRecruiting
  | FromSupply;

export type OthersAtTable = {
  people: PersonAtTable[];
};

export type Overview = {
  rooms: RoomSummary[];
};

/** Your set, on the newest edition. */
export type OwnCards = {
  cards: CardSet;
  differences: Difference[];
  text: string;
  /** Null for someone who is no player, and for whom nothing was stored. */
  player: string | null;
  /** The id under which anyone can read it, if it is shared. */
  link: string | null;
  /** All that you have corrected or confirmed. */
  own: Correction[];
  /** The changes that were left out. */
  mistakes: Mistake[];
};

/** Deniers change hands, for `dice` or to the `tax_collector`. The bank stands in for -1. */
export type Paid = {
  type: "paid";
  /** The side that pays. */
  owner: number;
  /** The side that is paid. */
  to: number;
  /** How many change hands. */
  deniers: number;
  /** `dice` or `tax_collector`. */
  cause: string;
};

/** Take no more actions this round. */
export type Pass = {
  type: "pass";
};

/** Makes a member the organiser. */
export type PassRole = {
  type: "pass_role";
  /** Their public id. */
  player: string;
};

/** All that follows a move, up to the next task or the end. */
export type Passage = {
  beats: Beat[];
  /** The move is to be taken back. */
  wrong: boolean;
};

/** A seat passes, and `deniers` go on its district. */
export type Passed = {
  type: "passed";
  /** The seat that passes. */
  owner: number;
  /** They wait on its district until the round ends. */
  deniers: number;
};

export type PastGame = {
  room: string;
  you: number;
  scores: number[];
  /** Empty if the King won, or the game was abandoned. */
  winners: number[];
  players: PastSeat[];
  /** Yours, from 1. Null if the game was abandoned. */
  place: number | null;
  /** Your lead over the King, in a solo game. */
  margin: number | null;
  ended_at: number;
};

export type PastScore = {
  ended_at: number;
  score: number;
  won: boolean;
};

export type PastSeat = {
  name: string;
  colour: string;
  bot: string | null;
  resigned: boolean;
};

/** RFC 6902 operations from the viewer's last view to the next, and any new lines. */
export type Patch = {
  type: "patch";
  seq: number;
  patch: { [key in string]: unknown }[];
  log?: LogLine[];
  chat?: ChatLine[];
  /** On the first draft, if this gives a decision to a viewer whose hello asked for it. */
  advice?: Advice;
};

/** Deniers for bought dice. Those for the neutral district go to the bank. */
export type Payment = {
  /** The owner of the district that the dice come from. */
  to: number;
  /** The price of all the dice from there. */
  deniers: number;
};

export type PersonAtTable = {
  /** It stays the same when seats shift in the lobby. */
  member: number;
  name: string;
  colour: "blue" | "green" | "orange" | "purple";
  player: string | null;
  how: "blocked" | "muted" | null;
  /** They spoke here, and no longer have this seat. */
  left: boolean;
};

/** Asks for a `pong`, to learn whether the connection is alive. */
export type Ping = {
  type: "ping";
};

/** Place a citizen in the building and row that one die names. */
export type Place = {
  type: "place";
  /** The id of exactly one die, from any district. */
  dice: number[];
  /** The delayed activity whose cube is spent on these dice. */
  cube?: string | null;
  /** Where the citizen comes from. */
  origin?: FromActivity | FromBuilding | FromExpelled | FromRecruiting | FromSupply;
  /** The colour that a purple die takes, which names the building. Other dice need none. */
  colour?: "red" | "white" | "yellow" | null;
};

/** A building as printed. Its six spaces are numbered row by row, from the top left. */
export type Plan = {
  /** That of the dice which its citizens roll, and which place a citizen in it. */
  colour: "red" | "white" | "yellow";
  /** The deniers that each standing citizen costs a round. */
  wage: number;
  /** From top to bottom, the die values that lead to each row. */
  rows: number[][];
};

/** `player` is a public id, and `token` this device's secret. */
export type PlayerCreated = {
  player: string;
  token: string;
};

/** A player's rating now. */
export type PlayerRating = {
  /** 1500 is a newcomer's, and a win raises it. Null before a rated game. */
  rating: number | null;
  /** How many have counted. */
  rated_games: number;
  /** True for the first games. */
  provisional: boolean;
};

export type Pong = {
  type: "pong";
  seq: number;
  now: number;
  unavailable?: boolean;
};

/** The seats that are connected, those that may be voted on, and how many others watch. */
export type Presence = {
  type: "presence";
  online: number[];
  absent: number[];
  spectators: number;
  /** The seats that are connected, but whose page nobody is looking at. */
  idle?: number[];
  /** When the awaited seat counts as absent, unless its holder does something. */
  away_at?: number;
  /** The others can nudge the awaited seat now. */
  may_nudge?: boolean;
  /** The seats for which the open vote for a bot waits. */
  missing_voters?: number[];
};

/** Why a request was refused. `message` is in English; clients translate by the rest. */
export type Problem = {
  code: Code;
  message: string;
  reason?: string;
  details?: { [key in string]: unknown };
};

/** All that anyone else can learn of a player. */
export type PublicPlayer = {
  name: string;
  rating: number | null;
  rated_games: number;
};

/** What a group of dice is used for. */
export type Purpose = {
  /** The kind of move. */
  action: "activate" | "build" | "farm" | "fight" | "place";
  /** The activity, the event's card, or the building. */
  card?: string;
};

/** The `applicationServerKey` to subscribe with, in base64url. */
export type PushKey = {
  key: string;
};

export type PuzzleEntry = {
  id: string;
  /** The most that the win may take. */
  moves: number;
};

/** Rows of "1" for a dark module and "0" for a light one, with no margin. */
export type QrCode = {
  rows: string[];
};

export type QrText = {
  text: string;
};

export type Question = {
  draft: Draft;
};

/** What one game did to one rating. */
export type RatingChange = {
  /** The game's room. */
  room: string;
  /** In seconds since 1970. */
  ended_at: number;
  /** After the game. */
  rating: number;
  /** What the game added. */
  change: number;
  /** The rating still was, after the game. */
  provisional: boolean;
};

/** A whole game. Moves that were taken back are left out. */
export type Record = {
  type: "troyes-game";
  format: number;
  rules_version: number;
  /** Seconds since the epoch: tools that save JSON again respell a date, and never a number. */
  ended_at: number;
  players: RecordedPlayer[];
  abandoned: boolean;
  result: { [key in string]: unknown };
  seed: string;
  seed_hash: string;
  fixed_deal: boolean;
  bonus: boolean;
  cards: { [key in string]: unknown };
  /** The cards that the set-up left face down, in order. */
  deal: { [key in string]: unknown };
  opening: Opening;
  moves: Step[];
  modules: ("head_of_family" | "ladies" | "open_character")[];
  open_scores: boolean;
  /** The seats that resigned, in that order. They come last, whatever their scores. */
  resigned: number[];
  checksum: string;
};

/** Who sat at a seat. `bot` is a level, or null for a person. */
export type RecordedPlayer = {
  name: string;
  colour: "blue" | "green" | "orange" | "purple";
  bot: string | null;
};

export type RecoveryCode = {
  code: string;
};

/** Pay 2 influence for a new citizen in the supply. */
export type Recruit = {
  type: "recruit";
};

/** A new citizen joins a supply. */
export type Recruited = {
  type: "recruited";
  /** The side whose supply grows. */
  owner: number;
};

/** An `IllegalMove` as data. */
export type Refusal = {
  reason: string;
  details: { [key in string]: number | string | string[] };
};

/** Turns a claim down. From the seat's holder, this is a veto. */
export type RefuseClaim = {
  type: "refuse_claim";
  /** The `id` of one of the view's `claims`. */
  claim: number;
};

export type Refused = {
  error: Problem;
};

/** Opens a room with the same people, options and tokens, unless there still is one. */
export type Rematch = {
  type: "rematch";
};

/** The host empties a seat of the lobby. */
export type Remove = {
  type: "remove";
  /** A person's seat or a bot's, counted from 0. */
  seat: number;
};

/** Changes one's name in the lobby. */
export type Rename = {
  type: "rename";
  /** Plain text, of 1 to 24 characters once it is trimmed. */
  name: string;
};

/**
 * A game so far. Until it is over, `seed` and `result` are null and secrets are the caller's.
 * An `older_file` was played under earlier rules: it is intact, but was not played again.
 */
export type Replay = {
  source: "older_file" | "room" | "verified_file";
  players: RecordedPlayer[];
  you: number | null;
  abandoned: boolean;
  resigned: number[];
  result: { [key in string]: unknown } | null;
  seed: string | null;
  seed_hash: string;
  fixed_deal: boolean;
  /** It began from a position of another game, whose facts are in `opening`. */
  practice: boolean;
  luck: Luck[];
  cards: { [key in string]: unknown };
  opening: Opening;
  moves: Step[];
};

/** Pay 1 influence to roll one of the seat's own dice again. */
export type Reroll = {
  type: "reroll";
  /** Its id. */
  die: number;
};

/** A die that showed `was` is rolled again. */
export type Rerolled = {
  type: "rerolled";
  /** The die as it now lies. */
  die: Die;
  /** Its value before the roll. */
  was: number;
};

/** Gives the game up, and comes last. With two or more rivals left, a bot plays the seat on. */
export type Resign = {
  type: "resign";
};

/** This seat's holder gave up, and comes last. If the game goes on, a bot plays the seat. */
export type Resigned = {
  type: "resigned";
  /** The seat that resigned. */
  seat: number;
};

/** How the game ended. `margin` and `rank` (0 to 5) are the solo game's. */
export type Result = {
  /** Each seat's final VP. */
  scores: number[];
  /** The seats with the most. Empty if the King has more, or the game was abandoned. */
  winners: number[];
  /** For each seat, then for the King. Empty if the game was abandoned. */
  lines: Score[];
  /** In a solo game, the player's VP minus the King's. */
  margin: number | null;
  /** In a solo game, 0 below a margin of 0, then 1 to 5 from 0, 6, 11, 16 and 21. */
  rank: number | null;
};

/** A review that is being worked out: `done` of the game's `total` moves are judged. */
export type ReviewProgress = {
  review: string;
  done: number;
  total: number;
};

/** A review that is complete. */
export type Reviewed = {
  moves: JudgedMove[];
  accuracy: number[];
  costliest: number[][];
  luck: number[];
  first_chances: number[];
  /** Its id. Whoever knows it can read the review, and see every position of the game. */
  review: string;
};

/** How often you finished ahead of someone, level with them, and behind them. */
export type Rival = {
  /** Null for a guest, who is known only by name. */
  player: string | null;
  name: string;
  ahead: number;
  tied: number;
  behind: number;
};

/** `token` holds the host's seat, and `url` is the link to share. */
export type RoomCreated = {
  room: string;
  token: string;
  url: string;
};

/** Where a room stands. `you` is null without a token, or with one that has ended. */
export type RoomSummary = {
  room: string;
  status: "finished" | "lobby" | "playing";
  you: number | null;
  turn: number | null;
  round: number;
  players: SeatSummary[];
  changed_at: number;
  pace: "live" | "slow";
  /** The seat that is to move, or in a lobby the host's. */
  waits_for: number | null;
  /** When that seat's time on the clock runs out. */
  deadline: number | null;
  /** From when the others may put a bot in, if that seat's holder gives no sign of life. */
  away_at: number | null;
};

/** The room's part of every view. */
export type RoomView = {
  /** The link to share. */
  url: string;
  /** Who sits at each seat. */
  players: SeatView[];
  /** The host's seat, or null if no person is seated. */
  host: number | null;
  /** What the host chose. */
  options: Options;
  /** Each number that is not as in the built-in set. */
  card_differences: Difference[];
  /** The room's creator chose the seed, and can know every secret. */
  fixed_deal: boolean;
  /** The game began from a position of another, and counts in no history or rating. */
  practice: boolean;
  /** The seed's SHA-256, in hex. */
  seed_hash: string;
  /** Hints are given at this table. */
  hints: boolean;
  /** The open requests for seats. */
  claims: ClaimView[];
  /** The seats for which a claim would be taken now. */
  claimable: number[];
  /** The seats that want to abandon the game. */
  abandon_votes: number[];
  /** The game ended by agreement, with no final count and no winner. */
  abandoned: boolean;
  /** The id of the rematch's room, in which this room's tokens work. Null if not admitted. */
  rematch: string | null;
  /** The seats that have resigned, in that order. They come last, whatever their scores. */
  resigned: number[];
  /** The seats for which an open vote to abandon waits. */
  missing_to_abandon: number[];
  /** The id of the league that made this table. */
  league: string | null;
  /** In a lobby that asks to be rated, why it cannot be yet. */
  rating_obstacles: ("bot" | "cards" | "guest" | "hints" | "no_time_limit" | "seed" | "solo")[];
  /** The game begins when the last seat is taken. */
  starts_by_itself: boolean;
  /** In a lobby, the seats that are taking the lessons. */
  learning: number[];
  /** Null until the end. */
  seed: string | null;
  /** The open vote, if any. It lapses when the game changes. */
  bot_vote: BotVoteView | null;
  /** The seat that may take back a move now. */
  undo: number | null;
  /** When the time for this move runs out, in seconds since 1970. */
  deadline: number | null;
  /** Null without a `time_bank`, and when no game is running. */
  banks: BanksView | null;
  /** The open nudge, if any. */
  nudge: NudgeView | null;
  /** False for a spectator of a game that is closed to spectators. */
  admitted: boolean;
};

/** A round begins, and `revealed` activities turn face up. */
export type RoundBegan = {
  type: "round_began";
  /** Counted from 1. */
  round: number;
  /** The owner who opens it. */
  start_player: number;
  /** The ids of the activities that turn face up. Empty once all have. */
  revealed: string[];
};

/** Everyone has passed or no die is left. The pass money follows. */
export type RoundEnded = {
  type: "round_ended";
  /** Counted from 1. */
  round: number;
};

/** One side's final count, in VP, line by line. */
export type Score = {
  /** A seat, or -1 for the King. */
  owner: number;
  /** The VP held before the count. */
  during_game: number;
  /** 1 for each event that holds a cube of its own. */
  events: number;
  /** The VP of its tradesmen's spaces. */
  tradesmen: number;
  /** 0 or less: 2 lost for each lacking level, as far as the lines above reach. */
  cathedral: number;
  /** The VP from each character in play, whoever held it. */
  characters: { [key in string]: number };
  /** The sum of the lines. */
  total: number;
};

/** This seat has a new token. Whoever holds it sees the seat's secrets. */
export type SeatClaimed = {
  type: "seat_claimed";
  /** The seat that changed hands. */
  seat: number;
  /** The seat that vouched for the claim. */
  confirmed_by: number;
  /** An earlier holder took it back, which nobody has to vouch for. */
  taken_back?: boolean;
};

export type SeatSummary = {
  name: string;
  colour: "blue" | "green" | "orange" | "purple";
  bot: string | null;
  resigned: boolean;
};

export type SeatTaken = {
  token: string;
};

/** Who sits at a seat. */
export type SeatView = {
  /** Plain text, which two players may share. */
  name: string;
  /** That of their pieces. */
  colour: "blue" | "green" | "orange" | "purple";
  /** The bot's level, or null for a person. */
  bot: string | null;
  /** Why a bot plays this person's seat for now. */
  stand_in: "asked" | "resigned" | "voted" | null;
  /** How often the seat has changed hands. */
  claimed: number;
};

export type ServerFacts = {
  /** The address at which friends reach this server. */
  origin: string;
  /** Its clock, in seconds since 1970. */
  now: number;
};

export type ServerMessage =
  | Ack
  | AdviceAnswer
  | ErrorMessage
  | Held
  | Patch
  | Pong
  | Presence
  | Snapshot
  | Unseated;

/** The host chooses the card set. */
export type SetCards = {
  type: "set_cards";
  /** A card file's text, "" for the built-in set, or null for the server's default. */
  cards: string | null;
};

/** Tells the lobby that the sender is taking the lessons, or is back from them. */
export type SetLearning = {
  type: "set_learning";
  /** The host can start the game either way. */
  learning: boolean;
};

/** The host changes options. Once the game has begun, only `spectator_chat` can change. */
export type SetOptions = {
  type: "set_options";
  /** Only those that change. */
  options: OptionChanges;
};

/** During the initial placement: put a citizen on an empty space. */
export type Settle = {
  type: "settle";
  /** Where the citizen goes. */
  building: "bishopric" | "city_hall" | "palace";
  /** 0 to 5, row by row from the top left. */
  space: number;
};

export type Sharing = {
  shared: boolean;
};

export type ShortCode = {
  code: string;
  /** A page that offers to sign in with it. */
  url: string;
  expires_in: number;
};

/** An Archer's roll. */
export type Shot = {
  type: "shot";
  /** The seat that rolls. */
  owner: number;
  /** 1 to 6. */
  value: number;
  /** The roll is high enough to earn a cube. */
  hit: boolean;
};

/** Asks for the view of another of the socket's seats, which comes as a `snapshot`. */
export type Show = {
  type: "show";
  seat: number;
  log_from?: number | null;
};

/** A player, or the neutral side, or the King. `vp` and `characters` are null where secret. */
export type SideView = {
  /** Its purse, without the `pass_money`. */
  deniers: number;
  /** 0 to 20. */
  influence: number;
  /** Null for a rival until the end, unless scores are open. Then it has the final count. */
  vp: number | null;
  /** The ids of those it was dealt. Null for a rival until the end. */
  characters: string[] | null;
  /** Its citizens in reserve. */
  supply: number;
  /** All that it owns, in the supply or on the board. */
  citizens: number;
  /** It takes no more actions this round. Never true for owner -1. */
  passed: boolean;
  /** The deniers that wait on its district until the round ends. */
  pass_money: number;
  /** The card of each event that it has taken. */
  trophies: string[];
  /** What its citizens would cost if the next round began now. */
  wages: number;
  /** The cathedral levels, 1 to 3, without a cube of its own. */
  lacking_levels: number[];
  /** For each character, how many it has of what that character counts. */
  progress: { [key in string]: number };
};

/** The viewer's whole view, log and chat. It replaces whatever the client had. */
export type Snapshot = {
  type: "snapshot";
  seq: number;
  view: View;
  log: LogLine[];
  /** The hello's `log_from`, if the lines before that one are left out. */
  log_from: number | null;
  chat: ChatLine[];
  release: string;
  now: number;
};

/** A bot plays this seat from now on. */
export type StandInBegan = {
  type: "stand_in_began";
  /** The seat that the bot plays. */
  seat: number;
  /** Whether its holder `asked` for the bot, or the others `voted` it in. */
  cause: "asked" | "resigned" | "voted";
};

/** This seat's holder plays it again. */
export type StandInEnded = {
  type: "stand_in_ended";
  /** The seat that the bot gives back. */
  seat: number;
};

/** One side's count if the game ended now, in VP. */
export type Standing = {
  /** A seat, or -1 for the King. */
  owner: number;
  /** The VP held. Null where they are secret. */
  during_game: number | null;
  /** 1 for each event that holds a cube of its own. */
  events: number;
  /** The VP of its tradesmen's spaces. */
  tradesmen: number;
  /** 0 or less. Where the VP held are secret it is the full loss, which the floor of 0 may cut. */
  cathedral: number;
  /** What each character of this game would give, whether or not it was dealt. */
  characters: { [key in string]: number };
  /** The VP from the `known` characters. */
  known_characters: number;
  /** The sum of the lines above, without secret VP and without the `hidden` characters. */
  total: number;
  /** The least and the most that the `hidden` characters could add. */
  hidden_characters: [number, number];
};

/** The count if the game ended now, from what the viewer may know. */
export type Standings = {
  /** The characters that the viewer knows to score. */
  known: string[];
  /** How many more were dealt to hands that the viewer cannot see. */
  hidden: number;
  /** For each seat, and for the King in a solo game. */
  lines: Standing[];
};

/** The standings after the room's change number `seq`. */
export type StandingsNow = {
  seq: number;
  /** From what the caller's seat may know. */
  standings: Standings;
  /** From what a spectator may know, for a screen that several players look at. */
  public: Standings;
};

/** The host begins the game. */
export type Start = {
  type: "start";
};

/** A move, what came of it, and the RFC 6902 patch from the view before to the view after. */
export type Step = {
  seat: number;
  move: { [key in string]: unknown };
  facts: { [key in string]: unknown }[];
  patch: { [key in string]: unknown }[];
  /** What happened to the seats since the move before. */
  notices?: (Resigned | SeatClaimed | StandInBegan | StandInEnded | TimedOut)[];
};

/** Answers a nudge. */
export type StillHere = {
  type: "still_here";
};

export type Stored = {
  seq: number;
};

/** A command, with an `id` of the sender's choice and the `seq` that they last saw. */
export type Submission = {
  id: string;
  seq: number;
  command: Activate | AddBot | Aim | Build | Chat | ChooseColour | Concede | ConfirmClaim | Defend | Farm | Fight | Flip | HandOver | Leave | NudgePlayer | Pass | Place | Recruit | RefuseClaim | Rematch | Remove | Rename | Reroll | Resign | SetCards | SetLearning | SetOptions | Settle | Start | StillHere | Subscribe | TakeBack | Undo | Unsubscribe | VoteAbandon | VoteBot | WithdrawClaim;
};

/** Asks for a push message when it is one's turn and one is not looking at the table. */
export type Subscribe = {
  type: "subscribe";
  /** The browser to send to. */
  subscription: Subscription;
  /** That of the messages. */
  language?: "en" | "fr";
};

/** What a browser's `PushSubscription.toJSON()` gives. */
export type Subscription = {
  /** The address at the browser's push service. */
  endpoint: string;
  /** What the messages are encrypted with. */
  keys: SubscriptionKeys;
};

/** The keys of a browser's push subscription. */
export type SubscriptionKeys = {
  /** The browser's public key, in base64url. */
  p256dh: string;
  /** The browser's authentication secret, in base64url. */
  auth: string;
};

export type SuggestedPlacement = {
  move: Settle;
};

/** Each list is by seat. `changes` is empty until a rated game has ended and counted. */
export type TableRatings = {
  ratings: PlayerRating[];
  changes: RatingChange[];
};

/** Takes one's seat back from a bot. */
export type TakeBack = {
  type: "take_back";
};

/** A move that the guide would accept, and the place where it is made. */
export type Task = {
  move: Activate | Aim | Build | Concede | Defend | Farm | Fight | Flip | Pass | Place | Recruit | Reroll | Settle;
  target: string;
  unaided: boolean;
};

/** Each player's time for the whole game. When it is used up, a bot makes that move. */
export type TimeBank = {
  /** The seconds that each has at first. */
  start: number;
  /** The seconds that each of their moves adds. */
  increment: number;
};

/** This seat's time ran out. A bot made the move whose facts follow. */
export type TimedOut = {
  type: "timed_out";
  /** The seat that was to decide. */
  seat: number;
};

/** A cube leaves the cathedral. */
export type Unbuilt = {
  type: "unbuilt";
  /** The cube's side. */
  owner: number;
  /** 1 to 6, as the die that builds there. */
  column: number;
  /** 1 to 3, from the ground up. */
  level: number;
};

/** Takes back one's last move. */
export type Undo = {
  type: "undo";
};

/** The move that is logged at the `seq` given as `move` was taken back. */
export type Undone = {
  type: "undone";
  /** The seat that took its move back. */
  seat: number;
  /** The `seq` of the move's line in the log. */
  move: number;
};

/** The viewer's token has ended. The socket goes on as a spectator's. */
export type Unseated = {
  type: "unseated";
  reason: "claim_lapsed" | "claim_refused" | "claimed" | "left" | "removed";
};

/** Stops the push messages to one browser. */
export type Unsubscribe = {
  type: "unsubscribe";
  /** That of the subscription to end. */
  endpoint: string;
};

/** What one viewer may know: the room's fields and the game's, side by side. */
export type View = RoomView & (GameView | NoGameView);

export type Viewed = {
  seq: number;
  view: View;
};

/** Cubes from an Archer, Chivalry or a Diplomat, which wait to be aimed at events. */
export type Volley = {
  /** The card that was activated. */
  activity: string;
  /** Activations still to resolve, the present one included. */
  left: number;
  /** Cubes for one activation. */
  cubes: number;
  /** Each activation first needs a roll of 3 or more. */
  must_roll: boolean;
  /** The present activation's roll is made, and it succeeded. */
  hit: boolean;
  /** This volley countered Marauding, which takes no more of its cubes. */
  marauding_closed: boolean;
};

/** `times` lots of `cubes` cubes are to be aimed at events, each after a roll if `must_roll`. */
export type VolleyBegan = {
  type: "volley_began";
  /** The seat that aims. */
  owner: number;
  /** The card that was activated. */
  activity: string;
  /** How many activations there are to aim. */
  times: number;
  /** The cubes of one activation. */
  cubes: number;
  /** Each activation first needs a roll of 3 or more. */
  must_roll: boolean;
};

/** Votes to end the game with no winner. One vote against clears all votes. */
export type VoteAbandon = {
  type: "vote_abandon";
  /** False votes against. */
  agree?: boolean;
};

/** Votes to let a bot play the seat of someone who is absent. */
export type VoteBot = {
  type: "vote_bot";
  /** One of the seats that `presence` lists as `absent`. */
  seat: number;
};

export type WaitedFor = {
  status: "finished" | "lobby" | "playing";
  free_seats: number;
};

/** Dice that suit the draft's target, and what they would do there. */
export type Way = {
  /** Their ids. */
  dice: number[];
  /** The delayed activity whose cube goes with them, if any. */
  cube: string | null;
  /** What the dice cost, in deniers. */
  cost: number;
  /** The target's offer for these dice. */
  offer: Offer;
};

/** The reasons for a move. A field is left out where it does not apply. */
export type Why = {
  /** The move's `type`. */
  kind: string;
  /** The VP that it gains at once, or loses. */
  vp?: number;
  /** The deniers that it gains after every price, or loses. A pass's are paid later. */
  deniers?: number;
  /** The influence that it gains, or loses. */
  influence?: number;
  /** The card of the event that it counters. */
  counters?: string;
  /** The card of the event on which it puts `cubes`, without countering it. */
  fights?: string;
  /** The delayed activity on which it stores `cubes`. */
  stores?: string;
  /** Those put on an event, stored, or else to be aimed. */
  cubes?: number;
  /** The rolls that it gives, each of which may put a cube on an event. */
  shots?: number;
  /** The activity on which it puts a tradesman. */
  hires?: string;
  /** The cathedral's levels that the seat lacked, and now has. */
  levels?: number[];
  /** As things stand, the seat rolls one more die of this colour next round. */
  workforce?: "red" | "white" | "yellow";
  /** The rival whose citizen it expels: a seat, or -1 for the King. */
  expels?: number;
  /** A character that the seat knows to be in play, and whose next threshold it reaches. */
  character?: string;
  /** The black dice that it beats. */
  beats?: number[];
  /** What the dice that it turns over then show. */
  turns?: number[];
  /** The die that it rerolls. */
  rerolls?: Die;
  /** How many faces of that die beat a black die which the seat cannot beat now. */
  saving_faces?: number;
  /**
   * A later move of the seat's in the expected line, which it could not make as well now. After
   * a reroll, what most faces of the die are used for.
   */
  prepares?: Purpose;
  /** What it takes from a rival. */
  denies?: Denial;
  /** The VP by which the search prefers it to the best move with another aim, if it tried one. */
  lead?: number;
};

/** Gives up one's own claim. It is sent with the claim's token, or by its player. */
export type WithdrawClaim = {
  type: "withdraw_claim";
};

/** The round's dice. */
export type WorkforceRolled = {
  type: "workforce_rolled";
  /** Those of every district. */
  dice: Die[];
};
