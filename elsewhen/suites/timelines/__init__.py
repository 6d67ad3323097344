"""What happens next in this event, and when?"""
