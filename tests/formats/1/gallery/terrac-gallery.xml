<?xml version="1.0" encoding="UTF-8"?>
<terrac-gallery version="1">
 <map folder="lake" digest="4847366c5bff0bc0" width="180" height="252" deepest="0" format="png"/>
</terrac-gallery>
