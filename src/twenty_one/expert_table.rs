pub(super) static ROWS: &[super::expert::Row] = &[([0;4],[0;10])];
