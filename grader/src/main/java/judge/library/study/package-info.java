/** What to work through: the study lists, the real contests, progress by topic, and what to solve next. */
package judge.library.study;
