"""Methods that rank what to repair and say when to stop. Pass one as `method=`."""
