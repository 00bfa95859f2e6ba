-- A lending library: bulk inserts, indexes, joins, windows, triggers, JSON, dates and rollback.

CREATE TABLE book(id INTEGER PRIMARY KEY, title TEXT UNIQUE, shelf INT, price REAL, lent INT DEFAULT 0);
CREATE TABLE loan(book INT REFERENCES book, reader INT, day TEXT, PRIMARY KEY(reader, day, book)) WITHOUT ROWID;
CREATE TRIGGER count_loans AFTER INSERT ON loan BEGIN UPDATE book SET lent = lent + 1 WHERE id = new.book; END;

WITH RECURSIVE n(i, r) AS (SELECT 1, 1 UNION ALL SELECT i + 1, r * 48271 % 2147483647 FROM n WHERE i < 3000)
INSERT INTO book(title, shelf, price) SELECT printf('Volume %x of %d', r, i), r % 40, r % 9000 / 100.0 FROM n;

WITH RECURSIVE n(i, r) AS (SELECT 1, 7 UNION ALL SELECT i + 1, r * 48271 % 2147483647 FROM n WHERE i < 6000)
INSERT OR IGNORE INTO loan SELECT 1 + r % 3000, r / 7 % 300, date('2020-01-01', (r / 11 % 900) || ' days') FROM n;

CREATE INDEX by_book ON loan(book);
ANALYZE;

SELECT shelf, count(*), round(avg(price), 4), max(day) FROM loan JOIN book ON id = book GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 4;
SELECT strftime('%Y', day), count(DISTINCT reader), total(book) FROM loan GROUP BY 1;
SELECT count(*), min(upper(title)) FROM book WHERE title LIKE '%a_f%' AND NOT EXISTS (SELECT 1 FROM loan WHERE book = id);
SELECT sum(place * id), round(max(nearby), 2) FROM (
  SELECT id, rank() OVER shelves AS place, sum(price) OVER (shelves ROWS 5 PRECEDING) AS nearby FROM book
  WINDOW shelves AS (PARTITION BY shelf ORDER BY price, id));
SELECT sum(value ->> 'lent') FROM json_each((SELECT json_group_array(json_object('id', id, 'lent', lent)) FROM book));
SELECT 9223372036854775807 + 1, -7 / 2, 1e300 * 1e10, CAST(-2.9 AS INT), hex(zeroblob(2) || 'é'), 1.0 / 3;

SAVEPOINT weeding;
DELETE FROM loan WHERE book IN (SELECT id FROM book WHERE price < 30);
UPDATE book SET title = replace(title, 'Volume', 'Part') WHERE shelf % 2;
SELECT count(*), (SELECT max(title) FROM book WHERE title GLOB 'P*') FROM loan;
ROLLBACK TO weeding;
RELEASE weeding;
VACUUM;
PRAGMA integrity_check;
