/** C. */
package judge.engine.language.c;
