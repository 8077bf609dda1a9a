"""What a room does when nobody asks: bots' moves, clocks and reminders."""
