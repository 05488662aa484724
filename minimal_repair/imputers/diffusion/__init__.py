"""The parts of TabCSDI that need torch."""
