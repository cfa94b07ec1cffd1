SELECT json FROM snapshot WHERE rules = ?
