/** Reads a statement's constraints and prose into rules, and says what it could not read. */
package judge.library.constraints;
