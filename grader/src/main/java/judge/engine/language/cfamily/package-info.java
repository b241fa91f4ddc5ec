/** What C and C++ share: their compilers, and the reading of their sources. */
package judge.engine.language.cfamily;
