"""The web page: the engine translated to JavaScript, with a game baked in beside it."""
