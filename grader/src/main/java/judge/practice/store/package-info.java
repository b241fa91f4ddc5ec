/** Drafts and history in the database. */
package judge.practice.store;
