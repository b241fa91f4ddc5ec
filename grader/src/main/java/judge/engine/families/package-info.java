/** Drawing a game from a family: inventing rules, filling the templates, and proving the result sound. */
package judge.engine.families;
