"""One screen: its seats, drafts, the curtain, standing bids, and the steps that it has yet to show."""
