SELECT progress FROM snapshot WHERE rules = ?
