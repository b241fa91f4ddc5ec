package judge.web;

/** The answer to a change, with a sentence to show. */
record Notice(String notice) {}
