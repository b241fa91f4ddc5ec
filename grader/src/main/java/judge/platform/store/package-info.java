/** The database, its migrations, and the tables that all features share. */
package judge.platform.store;
