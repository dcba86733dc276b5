from pathlib import Path

VECTORS = Path(__file__).parent.parent / "data" / "moses"
