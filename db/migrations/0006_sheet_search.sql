-- A sheet's own rowid may change in a vacuum, so the index has numbers of its own for them.
CREATE TABLE sheet_search_rows (seq integer PRIMARY KEY, sheet_id text NOT NULL UNIQUE);
--> statement-breakpoint
CREATE VIRTUAL TABLE sheet_search USING fts5(body, content='', contentless_delete=1, tokenize='trigram remove_diacritics 1');
--> statement-breakpoint
CREATE TRIGGER sheets_added AFTER INSERT ON sheets BEGIN
  INSERT INTO sheet_search_rows(sheet_id) VALUES (new.id);
  INSERT INTO sheet_search(rowid, body)
  SELECT seq, (SELECT group_concat(atom, ' ') FROM json_tree(iif(json_valid(new.data), new.data, '{}')) WHERE type = 'text')
  FROM sheet_search_rows WHERE sheet_id = new.id;
END;
--> statement-breakpoint
CREATE TRIGGER sheets_edited AFTER UPDATE OF data ON sheets BEGIN
  DELETE FROM sheet_search WHERE rowid = (SELECT seq FROM sheet_search_rows WHERE sheet_id = old.id);
  INSERT INTO sheet_search(rowid, body)
  SELECT seq, (SELECT group_concat(atom, ' ') FROM json_tree(iif(json_valid(new.data), new.data, '{}')) WHERE type = 'text')
  FROM sheet_search_rows WHERE sheet_id = new.id;
END;
--> statement-breakpoint
CREATE TRIGGER sheets_deleted AFTER DELETE ON sheets BEGIN
  DELETE FROM sheet_search WHERE rowid = (SELECT seq FROM sheet_search_rows WHERE sheet_id = old.id);
  DELETE FROM sheet_search_rows WHERE sheet_id = old.id;
END;
--> statement-breakpoint
INSERT INTO sheet_search_rows(sheet_id) SELECT id FROM sheets;
--> statement-breakpoint
INSERT INTO sheet_search(rowid, body)
SELECT seq, (SELECT group_concat(atom, ' ') FROM json_tree(iif(json_valid(sheets.data), sheets.data, '{}')) WHERE type = 'text')
FROM sheet_search_rows JOIN sheets ON sheets.id = sheet_id;
