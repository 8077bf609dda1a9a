"""The published activities by colour and level, apart from the card set that is under test."""

ACTIVITIES = {
    ("yellow", 1): {"artisan", "merchant", "miller"},
    ("yellow", 2): {"innkeeper", "blacksmith", "militiaman"},
    ("yellow", 3): {"journeyman", "goldsmith", "sculptor"},
    ("white", 1): {"tithe", "monk", "priest"},
    ("white", 2): {"apprenticeship", "confession", "templar"},
    ("white", 3): {"pilgrimage", "procession", "glassblower"},
    ("red", 1): {"archer", "chivalry", "diplomat"},
    ("red", 2): {"hunting", "mercenary", "tax_collector"},
    ("red", 3): {"captain", "joust", "troubadour"},
}
BONUS_PLACES = {"baker": ("yellow", 1), "prior": ("white", 2), "banquet": ("red", 3)}
PUBLISHED = set(BONUS_PLACES).union(*ACTIVITIES.values())
