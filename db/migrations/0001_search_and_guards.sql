CREATE VIRTUAL TABLE post_search USING fts5(body, content='posts', content_rowid='seq', tokenize='unicode61 remove_diacritics 2');
--> statement-breakpoint
CREATE TRIGGER posts_added AFTER INSERT ON posts BEGIN
  INSERT INTO post_search(rowid, body) VALUES (new.seq, new.body);
END;
--> statement-breakpoint
CREATE TRIGGER posts_edited AFTER UPDATE OF body ON posts BEGIN
  INSERT INTO post_search(post_search, rowid, body) VALUES ('delete', old.seq, old.body);
  INSERT INTO post_search(rowid, body) VALUES (new.seq, new.body);
END;
--> statement-breakpoint
CREATE TRIGGER posts_deleted AFTER DELETE ON posts BEGIN
  INSERT INTO post_search(post_search, rowid, body) VALUES ('delete', old.seq, old.body);
END;
--> statement-breakpoint
CREATE TRIGGER ledger_is_fixed BEFORE UPDATE OF currency, amount, reason, at ON ledger BEGIN
  SELECT RAISE(ABORT, 'The ledger is append-only');
END;
--> statement-breakpoint
CREATE TRIGGER rolls_are_fixed BEFORE UPDATE OF roll ON rolls BEGIN
  SELECT RAISE(ABORT, 'A roll cannot be changed');
END;
