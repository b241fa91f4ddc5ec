/** What a problem's own code is written against. It is the one package that is promised to users. */
package judge.kit;
