/** What languages share in driving the user's own compilers. */
package judge.engine.language.toolchain;
