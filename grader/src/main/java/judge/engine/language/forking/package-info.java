/** The worker for native code, which forks for each case. C, C++ and Rust are linked with it. */
package judge.engine.language.forking;
