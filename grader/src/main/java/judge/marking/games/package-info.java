/** A game of their own for each student: drawing it, naming it in a starter, and telling whose game some work is for. */
package judge.marking.games;
