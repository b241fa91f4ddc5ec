/** Practice on unseen games, and how far a learner has come in each technique. */
package judge.library.unseen;
