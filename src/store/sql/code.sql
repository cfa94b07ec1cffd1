SELECT code FROM attachments WHERE event = ? AND code IS NOT NULL
