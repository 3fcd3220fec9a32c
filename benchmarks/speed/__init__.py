"""Speed tables: `python -m benchmarks.speed.NAME [TABLE]...`"""
