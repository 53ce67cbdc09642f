/* Graphviz defines this where the system lacks it, but neato calls it undeclared, and so takes
 * the result for an int. */
double drand48(void);
