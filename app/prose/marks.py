"""The marks with which Japanese writers show what is wrong and what is right."""

CROSSES = "×✕✖✗✘❌☓"
CIRCLES = "○◯〇⭕◎✓✔✅☑"
ARROW = "[→⇒⇨➡➔➜➝⟶⟹☞]\ufe0f?|[-=＝－―]{1,3}[>＞]"
