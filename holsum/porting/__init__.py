"""The porting kit: making a pack from raw text, and checking one."""
