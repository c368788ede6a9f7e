// LEGACY: delete this once the folder has other sources.
