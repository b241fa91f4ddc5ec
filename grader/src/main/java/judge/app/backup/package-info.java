/** Copying or moving all that a user has made. */
package judge.app.backup;
