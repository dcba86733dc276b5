"""What is true of Japanese: its words, their forms and their classes."""
