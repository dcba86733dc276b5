"""From what correctors wrote to pairs and correct sentences."""
