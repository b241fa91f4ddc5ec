/** What is known of a LeetCode problem apart from its words: its signature, the rules of its inputs, and how answers compare. */
package judge.library.facts;
