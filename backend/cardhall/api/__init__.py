"""What every route has in common: declaring it, reading its input, limiting it and answering."""
