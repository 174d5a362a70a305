"""The K.U.Leuven system of DUC 2004."""
