PRAGMA application_id = 1313624141;
PRAGMA user_version = 1;
CREATE TABLE answers (
    round TEXT NOT NULL, at REAL NOT NULL, skill TEXT NOT NULL, topic TEXT NOT NULL, question TEXT NOT NULL,
    step TEXT NOT NULL, right INTEGER NOT NULL, mistake TEXT
);
INSERT INTO answers VALUES
    ('r', 1.0, 'cosine', 'vectors', 'cosine', 'dot(a,b)', 1, NULL),
    ('r', 2.0, 'cosine', 'vectors', 'cosine', 'norm(a)', 0, 'no-root');
