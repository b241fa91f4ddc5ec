/** Signing in, printed logins, and which problems the contests and assignments have taken. */
package judge.platform.access;
