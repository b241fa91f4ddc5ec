/** What every command needs: the terminal, the home folder and the process's services. */
package judge.platform.cli;
