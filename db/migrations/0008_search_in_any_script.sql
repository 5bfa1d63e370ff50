-- Posts are indexed as `search_text` folds them, so the index holds no copy of their text.
DROP TRIGGER posts_added;
--> statement-breakpoint
DROP TRIGGER posts_edited;
--> statement-breakpoint
DROP TRIGGER posts_deleted;
--> statement-breakpoint
DROP TABLE post_search;
--> statement-breakpoint
CREATE VIRTUAL TABLE post_search USING fts5(body, content='', contentless_delete=1, tokenize="unicode61 remove_diacritics 0 categories 'L* N* M*'");
--> statement-breakpoint
CREATE TRIGGER posts_added AFTER INSERT ON posts BEGIN
  INSERT INTO post_search(rowid, body) VALUES (new.seq, search_text(new.body));
END;
--> statement-breakpoint
CREATE TRIGGER posts_edited AFTER UPDATE OF body ON posts BEGIN
  DELETE FROM post_search WHERE rowid = old.seq;
  INSERT INTO post_search(rowid, body) VALUES (new.seq, search_text(new.body));
END;
--> statement-breakpoint
CREATE TRIGGER posts_deleted AFTER DELETE ON posts BEGIN
  DELETE FROM post_search WHERE rowid = old.seq;
END;
--> statement-breakpoint
INSERT INTO post_search(rowid, body) SELECT seq, search_text(body) FROM posts;
