/** C++. */
package judge.engine.language.cpp;
