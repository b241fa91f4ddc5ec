/** Finding problems: the list and its filters. */
package judge.library;
